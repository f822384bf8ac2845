import { type Card as CardCode, rankOf, suitOf } from '@under-par/engine';
import clsx from 'clsx';
import { type CSSProperties, memo, type ReactNode } from 'react';

import styles from './card.module.css';

interface Props {
  readonly card: CardCode;
  /** Its rank as the player's language prints it. */
  readonly face: string;
  readonly covered: boolean;
  /** Its place in the pile, from the top card. */
  readonly index?: number;
  readonly className?: string | undefined;
}

/** A face-up card, sized by --w, --h, --strip and --rank. Its parent labels it for readers. */
export const Card = memo(function Card({ card, face, covered, index, className }: Props) {
  return (
    <span
      data-card={card}
      className={clsx(styles.card, styles[suitOf(card)], covered && styles.covered, className)}
      style={index ? ({ '--index': index } as CSSProperties) : undefined}
      aria-hidden="true"
      translate="no"
    >
      <span className={styles.rank}>{face}</span>
      {!covered && (
        <svg className={styles.figure} viewBox="0 0 64 62">
          <Figure card={card} />
        </svg>
      )}
    </span>
  );
});

function Figure({ card }: { card: CardCode }): ReactNode {
  const rank = rankOf(card);
  const pip = `#suit-${suitOf(card)}`;
  if ('JQK'.includes(rank)) return <use href={`#court-${rank}`} />;
  if (rank !== 'A') return <use href={pip} transform="translate(13 13) scale(1.9)" />;
  return (
    <>
      <g fill="none" stroke="var(--brass-deep)">
        <circle cx="32" cy="33" r="27" strokeWidth="1.2" />
        <circle cx="32" cy="33" r="24" strokeWidth=".6" />
      </g>
      <use href={pip} transform="translate(17 18) scale(1.5)" />
    </>
  );
}

/** The stock's top card, with the count in a brass ring. */
export function CardBack({
  count,
  className,
}: {
  count: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <span className={clsx(styles.card, styles.back, className)} aria-hidden="true">
      <svg>
        <rect width="100%" height="100%" fill="url(#argyle)" />
      </svg>
      <span className={styles.count}>{count}</span>
    </span>
  );
}

/** The dashed outline where cards were. */
export function Vacancy({ children }: { children?: ReactNode }): ReactNode {
  return (
    <span className={styles.vacancy} aria-hidden="true">
      {children}
    </span>
  );
}
