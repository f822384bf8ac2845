import { formatScore } from '@under-par/engine';
import type { HoleView, RoundView } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { HoleHeads } from '@/features/boards/hole-cells';
import { Icon } from '@/ui/icon';
import { ScoreMark } from '@/ui/score-mark';
import card from '@/ui/scorecard.module.css';

import { holeHref, isPlayable, nextHole, scoresOf, totalsOf } from './round';
import styles from './round-card.module.css';

/** The player's scorecard for a round. A hole that can be played leads to its table. */
export function RoundCard({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations('roundCard');
  const own = totalsOf(scoresOf(round));
  return (
    <table className={clsx(card.scorecard, styles.card)} data-testid="round-card">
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
          <th scope="row">{t('you')}</th>
          {round.holes.map((hole) => (
            <Cell key={hole.hole} round={round} hole={hole} />
          ))}
          <td className={card.total}>{own.holes > 0 && formatScore(own.score)}</td>
        </tr>
        <tr className={card.given}>
          <th scope="row">{t('perfect')}</th>
          {round.holes.map(({ hole, perfect }) => (
            <td key={hole} className={card.hole}>
              {formatScore(perfect)}
            </td>
          ))}
          <td className={card.total}>
            {formatScore(round.holes.reduce((sum, { perfect }) => sum + perfect, 0))}
          </td>
        </tr>
      </tbody>
    </table>
  );
}

function Cell({ round, hole }: { round: RoundView; hole: HoleView }): ReactNode {
  const t = useTranslations('roundCard');
  const posted = hole.entry?.posted ?? null;
  const mark = posted !== null && <ScoreMark score={posted} perfect={posted === hole.perfect} />;
  return (
    <td className={clsx(card.hole, nextHole(round) === hole && styles.next)}>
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
