import { isCleared, legalMoves, type Move, PLAYS, type Position } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useDeferredValue } from 'react';

import { Column } from './column';
import { isSameDeal } from './table-state';
import styles from './table.module.css';

export type Marks = Partial<Record<Move, ReactNode>>;

interface Props {
  readonly position: Position | undefined;
  /** Whether to show which cards fit. */
  readonly highlight: boolean;
  readonly hinted: Move | undefined;
  readonly marks: Marks | undefined;
  /** Shows the column numbers on touch screens too. */
  readonly numbered: boolean;
}

/** To keep a tap fast, only the played card moves at once. The rest updates a frame later. */
export const Columns = memo(function Columns(props: Props) {
  const { position, highlight, hinted, marks, numbered } = props;
  const t = useTranslations('table');
  const lagging = useDeferredValue(position);
  const settled = lagging && position && isSameDeal(lagging, position) ? lagging : undefined;
  const fitting = settled && highlight ? legalMoves(settled) : [];
  return (
    <div
      className={clsx(styles.columns, settled && position && isCleared(position) && styles.cleared)}
      data-numbered={numbered ? '' : undefined}
      role="group"
      aria-label={t('columns')}
    >
      {PLAYS.map((play, index) => {
        const height = position?.heights[index] ?? 0;
        return (
          <Column
            key={play}
            play={play}
            dealt={position?.deal.columns[index]}
            height={height}
            exposed={height >= (settled?.heights[index] ?? Infinity)}
            fits={fitting.includes(play)}
            hinted={hinted === play}
            mark={marks?.[play]}
          />
        );
      })}
    </div>
  );
});
