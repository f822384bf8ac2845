import type { ReactNode } from 'react';

import type { SoloDialog } from './actions';
import { DealDialog } from './deal-dialog';
import type { Game } from './game';
import { GamesDialog } from './games-dialog';
import { StatisticsDialog } from './statistics-dialog';

interface Props {
  readonly open: SoloDialog | undefined;
  readonly game: Game | undefined;
  readonly onClose: () => void;
}

export function Dialogs({ open, game, onClose }: Props): ReactNode {
  if (open === 'deal') return <DealDialog current={game} onClose={onClose} />;
  if (open === 'games') return <GamesDialog current={game} onClose={onClose} />;
  return open && <StatisticsDialog mode={game?.mode ?? 'easy'} onClose={onClose} />;
}
