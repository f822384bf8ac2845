import { type Rank, RANKS } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './rank-keys.module.css';

interface Props {
  /** How many cards of a rank are still to be named. */
  readonly left: (rank: Rank) => number;
  readonly isEnabled: (rank: Rank) => boolean;
  readonly onPress: (rank: Rank) => void;
  /** One more key. */
  readonly children?: ReactNode;
}

/** A key for each rank, with a dot for each of its cards that is left. */
export function RankKeys({ left, isEnabled, onPress, children }: Props): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.keys} role="group" aria-label={t('solve.cards.keys')}>
      {RANKS.map((rank) => (
        <button
          key={rank}
          type="button"
          aria-disabled={!isEnabled(rank)}
          data-rank={rank}
          data-repeats="each"
          onClick={() => onPress(rank)}
        >
          <b className="display" translate="no">
            {t(`card.face.${rank}`)}
          </b>
          <span className={styles.dots} aria-hidden="true">
            {'•'.repeat(left(rank))}
          </span>
          <span className="spoken">{t('solve.cards.left', { count: left(rank) })}</span>
        </button>
      ))}
      {children}
    </div>
  );
}
