import { type Deal, DRAW, type Position, rankOf, suitOf } from '@under-par/engine';
import clsx from 'clsx';
import type { ReactNode } from 'react';

import { useCardWords } from '@/features/table/words';

import styles from './chips.module.css';

interface Props {
  /** The position at the end of the line. */
  readonly position: Position<Deal>;
  /** The first move to show. */
  readonly from?: number;
  readonly className?: string | undefined;
}

/** A compact line: a filled chip for each card played, and a hollow one for each drawn. */
export function Chips({ position: { line, pile }, from = 0, className }: Props): ReactNode {
  const words = useCardWords();
  return (
    <span className={clsx(styles.chips, className)} aria-hidden="true" translate="no">
      {pile.slice(pile.length - line.length + from).map((card, index) => (
        <span
          key={card}
          className={clsx(
            styles.chip,
            line[from + index] === DRAW ? styles.drawn : styles[suitOf(card)],
          )}
        >
          {words.face(rankOf(card))}
        </span>
      ))}
    </span>
  );
}
