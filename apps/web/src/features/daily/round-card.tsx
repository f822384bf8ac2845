import { formatScore } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { HoleHeads } from '@/features/leaderboards/hole-cells';
import card from '@/ui/scorecard.module.css';

import { type Scored, totalsOf } from './round';
import styles from './round-card.module.css';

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
