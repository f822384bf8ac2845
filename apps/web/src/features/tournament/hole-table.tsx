import { RULES_OF_LEVEL } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { player } from '@/features/players/player';
import { freshLane, type TimedGame } from '@/features/race/timed/timed-game';
import { TimedTable } from '@/features/race/timed/timed-table';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import type { Step } from './step';
import type { TournamentSession, TournamentState } from './tournament-session';

interface Props {
  readonly session: TournamentSession;
  readonly view: TournamentState;
  readonly hole: number;
  readonly attempt: RemoteAttempt;
  /** What there is to do once this hole is over. */
  readonly step: Step;
  readonly problemText: string | undefined;
  /** Goes to another hole, or with none to the standings. */
  readonly onGo: (hole?: number) => void;
}

export function HoleTable(props: Props): ReactNode {
  const { session, view, hole, attempt, step, problemText, onGo } = props;
  const t = useTranslations('tournament');
  const self = useStore(player);
  const { saved } = useStore(attempt.store);
  const { level, undo, holes, plan, isOrganiser } = view.tournament;
  const { closesInMs = 0 } = holes[hole - 1] ?? {};
  const own = { ...freshLane(self?.id ?? '', self?.name ?? ''), final: saved.final };
  const game: TimedGame = {
    kind: 'tournament',
    name: t('holeOf', { hole, all: holes.length }),
    goAt: 0,
    endsAt: view.at + closesInMs,
    level,
    rules: RULES_OF_LEVEL[level],
    format: 'stroke',
    undo,
    perfect: undo ? saved.goal : null,
    playerId: own.playerId,
    lanes: [own],
    ghosts: [],
  };
  const next = step.to === 'play' || step.to === 'resume' ? step : undefined;
  const isLive = plan?.preset === 'live';
  return (
    <TimedTable
      game={game}
      attempt={attempt}
      onEnd={() => session.end(attempt)}
      problemText={problemText}
      heading={closesInMs <= 0 ? t('table.closed') : undefined}
      action={
        isLive && !isOrganiser
          ? undefined
          : { label: t('table.board'), icon: 'chart', run: () => onGo() }
      }
      afterwards={
        isLive ? (
          <p className="soft">{t('table.soon')}</p>
        ) : (
          saved.final && (
            <>
              {next && (
                <Button look="primary" icon="flag" onClick={() => onGo(next.hole.hole)}>
                  {t(`step.${next.to === 'play' ? 'play' : 'resume'}`, { hole: next.hole.hole })}
                </Button>
              )}
              <Button look={next ? 'plain' : 'primary'} onClick={() => onGo()}>
                {t('table.board')}
              </Button>
            </>
          )
        )
      }
    />
  );
}
