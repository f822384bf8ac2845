import { type Deal, type Position, rankOf, suitOf } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useCardWords } from '@/features/table/words';

import styles from './open-stock.module.css';

/** The whole stock, in the order in which it comes. Cards that have been drawn keep their places. */
export function OpenStock({ position }: { position: Position<Deal> | undefined }): ReactNode {
  const t = useTranslations('puzzle');
  const words = useCardWords();
  return (
    <section className={styles.stock} data-testid="open-stock">
      <h2 className="label">{t('stock')}</h2>
      <ol>
        {position?.deal.stock.map((card, index) => (
          <li
            key={card}
            className={clsx(
              'DH'.includes(suitOf(card)) && styles.red,
              index < position.drawn && styles.drawn,
            )}
            aria-hidden={index < position.drawn}
          >
            <span
              aria-hidden="true"
              translate="no"
              // The next card is on the stock itself.
              data-card={index > position.drawn ? card : undefined}
            >
              {words.face(rankOf(card))}
            </span>
            <span className="spoken">{words.name(card)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
