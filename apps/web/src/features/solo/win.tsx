import { scoreOf } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { GameResult } from '@/features/table/game-result';
import { Button } from '@/ui/button';

import type { SoloActions } from './actions';
import type { Game } from './game';
import { soloHistory } from './history/browser';
import { wasSpoiled } from './outcome';
import { solo } from './solo';

interface Props {
  readonly game: Game;
  readonly shown: boolean;
  readonly actions: SoloActions;
}

/** The end of the player's own line, or of the perfect one that was shown. */
export function Win({ game, shown, actions }: Props): ReactNode {
  const t = useTranslations();
  const { perfect, attempt } = game;
  const next = (
    <Button look="primary" data-quick="" onClick={() => void solo.deal()}>
      {t('win.next')}
    </Button>
  );
  if (shown) {
    return (
      <GameResult score={perfect} perfect={perfect} title={t('win.shown')}>
        <Button onClick={() => solo.help.stopShowing()}>{t('solo.backToGame')}</Button>
        {next}
      </GameResult>
    );
  }
  const score = scoreOf(attempt.position);
  const record = soloHistory.record(game);
  const clean = game.playedClean && !(record && wasSpoiled(record, game.wonAt));
  const more = [actions.review, actions.share, ...(actions.round ? [actions.round] : [])];
  return (
    <GameResult
      score={score}
      perfect={perfect}
      note={clean && t('win.clean')}
      more={more.map(({ label, icon, run }) => (
        <Button key={label} look="bare" icon={icon} onClick={run}>
          {label}
        </Button>
      ))}
    >
      {score > perfect && (
        <Button onClick={() => solo.ask({ line: '' })}>{t('win.tryPerfect')}</Button>
      )}
      {next}
    </GameResult>
  );
}
