import type { HoleView, RoundView } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { refetch, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { Icon } from '@/ui/icon';
import { ScoreMark } from '@/ui/score-mark';
import card from '@/ui/scorecard.module.css';

import { CardTable } from './card-table';
import { holeHref, isPlayable, nextHole, scoresOf } from './round';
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
