import { formatScore, LEVELS } from '@under-par/engine';
import type { HoleView, LeaderboardRow, LeaderboardView } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { QueryNote } from '@/api/query-note';
import { useShownName } from '@/features/players/player-name';
import { Icon } from '@/ui/icon';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';
import { ScoreMark } from '@/ui/score-mark';
import card from '@/ui/scorecard.module.css';
import { formatSeconds } from '@/ui/time';

import { HoleHeads, HoleScore } from './hole-cells';
import styles from './leaderboard-table.module.css';
import { RankHeads, RankRow, withOwnRow } from './rank-table';
import {
  type Choice,
  formatLeaderboardScore,
  isAllTime,
  leaderboardHref,
  useLeaderboard,
} from './use-leaderboard';

interface Props {
  readonly choice: Choice;
  readonly leaderboard: LeaderboardView;
  /** The day's holes. With them, a round has a column for each hole, and a hole has time and replay. */
  readonly holes?: readonly HoleView[] | undefined;
}

/** A board's rows, with the player's own pinned beneath them when it is not among them. */
export function LeaderboardTable(props: Props): ReactNode {
  const { choice, leaderboard } = props;
  const t = useTranslations('leaderboard');
  const { kind, hole } = choice;
  const { me } = leaderboard;
  const holes = kind === 'day' ? props.holes : undefined;
  const { rows, pinned } = withOwnRow<LeaderboardRow>(leaderboard);
  const isTotal = !isAllTime(kind) && !hole;
  const single = hole ? holes?.[hole - 1] : undefined;

  if (rows.length === 0)
    return <p className={styles.empty}>{t(leaderboard.final ? 'stayedEmpty' : 'empty')}</p>;
  return (
    <div className={card.fitted}>
      <table className={clsx(card.scorecard, styles.leaderboard)} data-testid="board">
        <thead className="band">
          <tr>
            <RankHeads />
            {holes && !hole && <HoleHeads className={styles.wide} />}
            {single && (
              <th scope="col" className={styles.time}>
                {t('column.time')}
              </th>
            )}
            {isTotal && (
              <th scope="col" className={styles.figure}>
                {t('column.holes')}
              </th>
            )}
            <th scope="col" className={clsx(card.total, styles.score)}>
              {t(`column.${isAllTime(kind) ? kind : hole ? 'score' : 'total'}`)}
            </th>
            {single && (
              <th scope="col" className={styles.figure}>
                {t('column.replay')}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {holes && (
            <tr className={card.given}>
              <td />
              <th scope="row" className={clsx('label', styles.player)}>
                {t('perfect')}
              </th>
              {!hole &&
                holes.map(({ level, perfect }) => (
                  <td key={level} className={clsx(card.hole, styles.wide)}>
                    {formatScore(perfect)}
                  </td>
                ))}
              <td />
              <td className={card.total}>
                {formatScore(
                  single?.perfect ?? holes.reduce((sum, { perfect }) => sum + perfect, 0),
                )}
              </td>
              {single && <td />}
            </tr>
          )}
          {rows.map((row) => (
            <RankRow key={row.playerId} {...{ row, rows, pinned, me }}>
              {!hole &&
                holes?.map(({ perfect }, index) => (
                  <HoleScore
                    key={LEVELS[index]}
                    className={styles.wide}
                    result={row.card?.[index] ?? null}
                    perfect={perfect}
                  />
                ))}
              {single && <td className="soft">{formatSeconds(row.timeMs / 1000)}</td>}
              {isTotal && <td className="soft">{row.holes}</td>}
              <td className={card.total}>
                {single ? (
                  <ScoreMark score={row.score} perfect={row.score === single.perfect} />
                ) : (
                  formatLeaderboardScore(kind, row.score)
                )}
              </td>
              {single && (
                <td className={card.hole}>
                  <ReplayLink {...row} closed={t('replayClosed')} />
                </td>
              )}
            </RankRow>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The way to a row's replay. `closed` says when it will open. */
export function ReplayLink(row: {
  name: string;
  replayId: string | null;
  closed: string;
}): ReactNode {
  const t = useTranslations('leaderboard');
  const name = isolate(useShownName()(row.name));
  const label = row.replayId ? t('replayOf', { name }) : row.closed;
  return row.replayId ? (
    <Link
      href={`/replay/${row.replayId}`}
      prefetch={false}
      className={styles.replay}
      aria-label={label}
      title={label}
    >
      <Icon name="play" size={16} />
    </Link>
  ) : (
    <span className={styles.closed} role="img" aria-label={label} title={label}>
      <Icon name="hidden" size={16} />
    </span>
  );
}

/** A panel for the top of a leaderboard, with the way to the rest. */
export function BoardPanel(props: { title: string; href: string; children: ReactNode }): ReactNode {
  const { title, href, children } = props;
  const t = useTranslations('leaderboard');
  const corner = (
    <Link href={href} prefetch={false}>
      {t('seeAll')} <span className="spoken">{title}</span> <Icon name="right" size={16} />
    </Link>
  );
  return (
    <Panel flush title={title} corner={corner}>
      {children}
    </Panel>
  );
}

const ROWS = 5;

/** The top of a leaderboard and the player's own row, with the way to the rest. */
export function ShortLeaderboard({ title, choice }: { title: string; choice: Choice }): ReactNode {
  const leaderboard = useLeaderboard(choice, ROWS);
  return (
    <BoardPanel title={title} href={leaderboardHref(choice)}>
      {leaderboard.data && <LeaderboardTable choice={choice} leaderboard={leaderboard.data} />}
      <QueryNote {...leaderboard} />
    </BoardPanel>
  );
}
