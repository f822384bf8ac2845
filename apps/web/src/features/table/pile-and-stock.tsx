import {
  type Card as CardCode,
  DRAW,
  type Position,
  rankOf,
  STOCK_SIZE,
  stockLeft,
  topCard,
} from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useDeferredValue } from 'react';

import { Contours } from '@/ui/contours';

import { Card, CardBack, Vacancy } from './card';
import { HintTag } from './hint-tag';
import styles from './pile-and-stock.module.css';
import { useCardWords } from './words';

interface Props {
  readonly position: Position | undefined;
  readonly hinted: boolean;
  readonly drawing: boolean;
  readonly mark: ReactNode;
  /** Shows the next card face up. */
  readonly isOpen: boolean;
  readonly onRewind: PileProps['onRewind'];
}

/** The pile and the stock. */
export function PileAndStock({ position, onRewind, isOpen, ...stock }: Props): ReactNode {
  return (
    <div className={styles.hand}>
      <Contours />
      <Pile position={position} onRewind={onRewind} />
      <Stock
        count={position ? stockLeft(position) : STOCK_SIZE}
        next={isOpen ? position?.deal.stock[position.drawn] : undefined}
        {...stock}
      />
    </div>
  );
}

const Stock = memo(function Stock(
  props: Pick<Props, 'hinted' | 'drawing' | 'mark'> & {
    count: number;
    next: CardCode | null | undefined;
  },
) {
  const { count, next, hinted, drawing, mark } = props;
  const t = useTranslations('table');
  const words = useCardWords();
  return (
    <button
      type="button"
      className={clsx(styles.stock, drawing && styles.drawing)}
      data-testid="stock"
      data-move={DRAW}
      data-repeats="once"
      data-hinted={hinted ? '' : undefined}
    >
      <span className="spoken">{t('stock', { count })}</span>
      <span className={styles.top} data-stock-top="">
        {next ? (
          <Card
            key={next}
            card={next}
            face={words.face(rankOf(next))}
            covered={false}
            className={styles.open}
          />
        ) : count > 0 ? (
          <CardBack count={drawing ? '…' : count} className={styles.back} />
        ) : (
          <Vacancy>{t('empty')}</Vacancy>
        )}
        {hinted && <HintTag />}
        {mark}
      </span>
      <span className={styles.caption} aria-hidden="true">
        {count > 0 && (
          <>
            <span>{t('draw')}</span>
            <kbd>{t('space')}</kbd>
          </>
        )}
      </span>
    </button>
  );
});

/** How many covered cards are fanned out. Deeper ones are hidden. */
const FAN = 4;

interface PileProps {
  readonly position: Position | undefined;
  /** Without it the pile is no button. */
  readonly onRewind: (() => void) | undefined;
}

/**
 * To keep a tap fast, only the new card appears at once. The fan and label follow a frame later.
 */
const Pile = memo(function Pile({ position, onRewind }: PileProps) {
  const words = useCardWords();
  const settled = useDeferredValue(position);
  const pile = position?.pile ?? [];
  const arriving = settled?.pile.length === pile.length - 1 ? 1 : 0;
  const Holder = onRewind ? 'button' : 'div';

  return (
    <Holder
      type={onRewind && 'button'}
      className={styles.pile}
      data-testid="pile"
      data-pile=""
      onClick={onRewind}
    >
      <Description position={settled} onRewind={onRewind} />
      <span className={styles.top} data-pile-top="">
        {pile.length === 0 && <Vacancy />}
        {pile.map((card, index) => {
          const depth = Math.max(0, Math.min(FAN, pile.length - 1 - index - arriving));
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
    </Holder>
  );
});

/** The ranks that fit the pile, for screen readers and as a caption. */
const Description = memo(function Description({ position, onRewind }: PileProps) {
  const t = useTranslations('table');
  const words = useCardWords();
  const top = position && topCard(position);
  const takes = (form: 'face' | 'rank'): string => {
    const ranks = position && words.takes(position, form);
    return ranks ? t('takes', { ranks }) : t('takesNothing');
  };
  return (
    <>
      <span className="spoken">
        {top
          ? t('pile', {
              card: words.name(top),
              takes: takes('rank'),
              rewinds: String(Boolean(onRewind)),
            })
          : t('emptyPile')}
      </span>
      <span className={clsx(styles.caption, styles.takes)} aria-hidden="true" translate="no">
        <span>{top && takes('face')}</span>
      </span>
    </>
  );
});
