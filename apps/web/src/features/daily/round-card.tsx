import { formatScore } from '@under-par/engine';
import type { HoleView, RoundView } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { refetch, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { HoleHeads } from '@/features/leaderboards/hole-cells';
import { Icon } from '@/ui/icon';
import { ScoreMark } from '@/ui/score-mark';
import card from '@/ui/scorecard.module.css';

import { holeHref, isPlayable, nextHole, type Scored, scoresOf, totalsOf } from './round';
import styles from './round-card.module.css';
import { useTurnover } from './use-round';

/** The player's scorecard for a round. A hole that can be played leads to its table. */
export function RoundCard({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations('roundCard');
  return (
    <CardTable holes={scoresOf(round)} whose={t('you')} testId="round-card">
      {round.holes.map((hole) => (
        <Cell key={hole.hole} round={round} hole={hole} />
      ))}
    </CardTable>
  );
}

function Cell({ round, hole }: { round: RoundView; hole: HoleView }): ReactNode {
  const t = useTranslations('roundCard');
  const posted = hole.entry?.posted ?? null;
  const mark = posted !== null && <ScoreMark score={posted} perfect={posted === hole.perfect} />;
  return (
    <td className={clsx(card.hole, styles.cell, nextHole(round) === hole && styles.next)}>
      {isPlayable(round, hole) ? (
        <Link href={holeHref(round.day, hole.hole)} prefetch={false}>
          {mark || <Icon name="flag" />}
          <span className="spoken"> {t(hole.entry ? 'resume' : 'play', { hole: hole.hole })}</span>
        </Link>
      ) : (
        mark
      )}
    </td>
  );
}

/** Today's scorecard, for the home page. */
export function TodaysCard(): ReactNode {
  const query = useQuery('daily.round', {}, { everyMs: 60_000 });
  useTurnover(query.data, () => refetch('daily.round'));
  return query.data ? <RoundCard round={query.data} /> : <QueryNote {...query} />;
}

interface Props {
  readonly holes: readonly Scored[];
  /** The heading of the row of scores. */
  readonly whose: string;
  readonly testId: string;
  /** That row's cell for each hole. */
  readonly children: ReactNode;
}

/** One player's scores for a round, above its perfects. */
export function CardTable({ holes, whose, testId, children }: Props): ReactNode {
  const t = useTranslations('roundCard');
  const totals = totalsOf(holes);
  return (
    <div className={card.fitted}>
      <table className={clsx(card.scorecard, styles.card)} data-testid={testId}>
        <thead className="band">
          <tr>
            <th scope="col">{t('hole')}</th>
            <HoleHeads />
            <th scope="col" className={card.total}>
              {t('total')}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{whose}</th>
            {children}
            <td className={card.total}>{totals.holes > 0 && formatScore(totals.score)}</td>
          </tr>
          <tr className={card.given}>
            <th scope="row">{t('perfect')}</th>
            {holes.map(({ perfect }, index) => (
              <td key={index} className={card.hole}>
                {formatScore(perfect)}
              </td>
            ))}
            <td className={card.total}>
              {formatScore(holes.reduce((sum, { perfect }) => sum + perfect, 0))}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  );
}
