import { DRAW, type Position, rankOf, STOCK_SIZE, stockLeft, topCard } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Contours } from '@/ui/contours';

import { Card, CardBack, Vacancy } from './card';
import styles from './hand.module.css';
import { HintTag } from './hint-tag';
import { useCardWords } from './words';

/** Deeper cards lie hidden under the last of the fan. */
const FAN = 4;

interface Props {
  readonly position: Position | undefined;
  readonly hinted: boolean;
  readonly drawing: boolean;
  readonly onRewind: () => void;
}

/** The pile and the stock. */
export function Hand({ position, hinted, drawing, onRewind }: Props): ReactNode {
  const t = useTranslations('table');
  const words = useCardWords();
  const pile = position?.pile ?? [];
  const top = position && topCard(position);
  const stock = position ? stockLeft(position) : STOCK_SIZE;
  const takes = (form: 'face' | 'rank'): string => {
    const ranks = position && words.takes(position, form);
    return ranks ? t('takes', { ranks }) : t('takesNothing');
  };

  return (
    <div className={styles.hand}>
      <Contours />
      <button type="button" className={styles.pile} data-testid="pile" onClick={onRewind}>
        <span className="spoken">
          {top ? t('pile', { card: words.name(top), takes: takes('rank') }) : t('emptyPile')}
        </span>
        <span className={styles.top} data-pile-top="">
          {!top && <Vacancy />}
          {pile.map((card, index) => {
            const depth = Math.min(FAN, pile.length - 1 - index);
            return (
              <Card
                key={card}
                card={card}
                face={words.face(rankOf(card))}
                index={depth}
                covered={depth > 0}
                className={clsx(
                  styles.card,
                  depth > 0 && styles.fanned,
                  depth === FAN && styles.deep,
                )}
              />
            );
          })}
        </span>
        <span className={styles.caption} aria-hidden="true">
          {top && takes('face')}
        </span>
      </button>

      <button
        type="button"
        className={clsx(styles.stock, drawing && styles.drawing)}
        data-testid="stock"
        data-move={DRAW}
        data-hinted={hinted ? '' : undefined}
      >
        <span className="spoken">{t('stock', { count: stock })}</span>
        <span className={styles.top} data-stock-top="">
          {stock > 0 ? (
            <CardBack count={drawing ? '…' : stock} className={styles.back} />
          ) : (
            <Vacancy>{t('empty')}</Vacancy>
          )}
          {hinted && <HintTag />}
        </span>
        <span className={styles.caption} aria-hidden="true">
          {stock > 0 && (
            <>
              {t('draw')}
              <kbd>{t('space')}</kbd>
            </>
          )}
        </span>
      </button>
    </div>
  );
}
