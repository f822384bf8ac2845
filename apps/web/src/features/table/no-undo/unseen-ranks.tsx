import { type Position, rankOf, RANKS, withEveryCard } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

import styles from './unseen-ranks.module.css';

/** How many cards of each rank are still in the stock. Anyone could count it from the open cards. */
export const UnseenRanks = memo(function UnseenRanks(props: { position: Position | undefined }) {
  const { position } = props;
  const t = useTranslations();
  const unseen = position && withEveryCard(position.deal).stock.slice(position.drawn).map(rankOf);
  return (
    <section className={styles.unseen} data-testid="unseen">
      <h2 className="label">{t('noUndo.unseen')}</h2>
      <ul>
        {RANKS.map((rank) => {
          const count = unseen?.filter((other) => other === rank).length ?? 0;
          return (
            <li key={rank} data-rank={rank} data-count={count}>
              <b className="display" aria-hidden="true" translate="no">
                {t(`card.face.${rank}`)}
              </b>
              <span className={styles.dots} aria-hidden="true">
                {'•'.repeat(count)}
              </span>
              <span className="spoken">
                {unseen && t('noUndo.count', { ranks: t(`card.ranks.${rank}`), count })}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
});
