'use client';

import { formatScore, PAR } from '@under-par/engine';
import {
  compareOutcomes,
  isSelfReported,
  type Outcome,
  RACE_TIMES,
  type ReplayView,
} from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { useShownName } from '@/features/players/player-name';
import styles from '@/features/race/room.module.css';
import { freshLane, ghostLane, type TimedGame } from '@/features/race/timed/timed-game';
import { TimedTable } from '@/features/race/timed/timed-table';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { Sentence } from '@/ui/sentence';
import { formatSeconds, useSeconds } from '@/ui/time';

import { Practice } from './practice';

/** Practice against any open replay. */
export function GhostPage({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const shown = useShownName();
  const query = useQuery('replay.get', { id });
  const [goAt, setGoAt] = useState<number>();
  const start = (): void => setGoAt(performance.now() + RACE_TIMES.countdownMs);
  const { data: replay, problem } = query;

  if (replay && goAt) return <GhostTable key={goAt} replay={replay} goAt={goAt} onAgain={start} />;
  if (isRefused(problem)) {
    const cause = problem === 'bad-input' ? 'unknown-replay' : problem;
    return <DeadEnd title={t('ghost.none')} lead={wordsFor(cause)} />;
  }
  return (
    <PageFrame title={t('ghost.title')} lead={t('room.foot.practice')}>
      <QueryNote {...query} />
      {replay && (
        <div className="paper">
          <div className={styles.part}>
            <p>
              <Sentence>{t('ghost.intro', { name: isolate(shown(replay.name)) })}</Sentence>{' '}
              {t(`rules.line.${replay.rules}`)}
            </p>
            {isSelfReported(replay.contest) && <p className="soft">{t('ghost.selfReported')}</p>}
            <Button look="primary" big icon="ghost" onClick={start}>
              {t('ghost.start')}
            </Button>
          </div>
        </div>
      )}
    </PageFrame>
  );
}

function GhostTable(props: { replay: ReplayView; goAt: number; onAgain: () => void }): ReactNode {
  const { replay, goAt } = props;
  const t = useTranslations();
  const [practice] = useState(() => new Practice(replay, () => performance.now() - goAt));
  useStore(practice.store);
  const begun = useSeconds(() => Number(performance.now() >= goAt)) > 0;
  const { ghost, outcome, endMs } = practice;
  const lead = compareOutcomes('sprint', outcome, ghost);
  const own = freshLane('', t('ghost.today'));
  const game: TimedGame = {
    kind: 'practice',
    undo: true,
    goAt,
    endsAt: null,
    level: replay.level,
    rules: replay.rules,
    format: 'sprint',
    perfect: null,
    playerId: '',
    lanes: [own],
    ghosts: [ghost],
  };
  // At the end everything stands still, with the ghost at the result that the player is judged by.
  const ended: Partial<TimedGame> | undefined =
    endMs === undefined
      ? undefined
      : {
          stoppedAt: goAt + endMs,
          lanes: [
            { ...own, final: true, place: lead > 0 ? 2 : 1 },
            { ...ghostLane(ghost, Infinity), place: lead < 0 ? 2 : 1 },
          ],
          ghosts: [],
        };
  const write = ({ best, timeMs }: Outcome): string =>
    best <= PAR ? formatSeconds(timeMs / 1000) : formatScore(best);

  return (
    <TimedTable
      game={{ ...game, ...ended }}
      attempt={begun ? practice : undefined}
      onEnd={practice.resign}
      heading={t(lead < 0 ? 'ghost.won' : lead > 0 ? 'ghost.lost' : 'room.results.race.tie')}
      afterwards={
        <>
          <p className="soft">{t('ghost.times', { own: write(outcome), ghost: write(ghost) })}</p>
          <div className={styles.choices}>
            <ButtonLink href={`/replay/${replay.id}`}>{t('ghost.replay')}</ButtonLink>
            <Button look="primary" icon="again" onClick={props.onAgain}>
              {t('ghost.again')}
            </Button>
          </div>
        </>
      }
    />
  );
}
