import {
  type Card as CardCode,
  isCleared,
  legalMoves,
  type Move,
  type Play,
  PLAYS,
  type Position,
  rankOf,
} from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, memo, type ReactNode, useDeferredValue } from 'react';

import { Icon } from '@/ui/icon';
import { Later } from '@/ui/later';

import { Card, Vacancy } from './card';
import styles from './columns.module.css';
import { HintTag } from './hint-tag';
import { isSameDeal } from './table-state';
import tableStyles from './table.module.css';
import { useCardWords } from './words';

export type Marks = Partial<Record<Move, ReactNode>>;

interface ColumnsProps {
  readonly position: Position | undefined;
  /** Whether to show which cards fit. */
  readonly highlight: boolean;
  readonly hinted: Move | undefined;
  readonly marks: Marks | undefined;
  /** Shows the column numbers on touch screens too. */
  readonly numbered: boolean;
}

/** To keep a tap fast, only the played card moves at once. The rest updates a frame later. */
export const Columns = memo(function Columns(props: ColumnsProps) {
  const { position, highlight, hinted, marks, numbered } = props;
  const t = useTranslations('table');
  const lagging = useDeferredValue(position);
  const settled = lagging && position && isSameDeal(lagging, position) ? lagging : undefined;
  const fitting = settled && highlight ? legalMoves(settled) : [];
  return (
    <div
      className={clsx(
        tableStyles.columns,
        settled && position && isCleared(position) && tableStyles.cleared,
      )}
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

interface ColumnProps {
  readonly play: Play;
  /** As dealt. None before the deal. */
  readonly dealt: readonly CardCode[] | undefined;
  readonly height: number;
  /** False for one frame after a play, while the newly exposed card is still drawn as covered. */
  readonly exposed: boolean;
  /** Whether to show that this card fits the pile. */
  readonly fits: boolean;
  readonly hinted: boolean;
  readonly mark: ReactNode;
}

/** The whole column is one button, even when empty, so that it never loses the focus. */
const Column = memo(function Column(props: ColumnProps) {
  const { play, dealt, height, exposed, fits, hinted, mark } = props;
  const words = useCardWords();
  const cards = dealt?.slice(0, height) ?? [];
  const last = height - 1;

  return (
    <button
      type="button"
      className={clsx(styles.column, fits && styles.fits)}
      data-testid={`column-${play}`}
      data-move={play}
      data-repeats="once"
      data-hinted={hinted ? '' : undefined}
    >
      <Later>
        <Description play={play} cards={cards} fits={fits} />
      </Later>
      {exposed && height === 0 && (
        <Vacancy>
          <Icon name="flag" size={26} />
        </Vacancy>
      )}
      <span className={styles.stack} data-stack="">
        {cards.map((card, index) => (
          <Card
            key={card}
            card={card}
            face={words.face(rankOf(card))}
            covered={!exposed || index < last}
            className={clsx(styles.card, exposed && index === last && styles.exposed)}
          />
        ))}
      </span>
      <span className={styles.marks} style={{ '--index': Math.max(0, last) } as CSSProperties}>
        {hinted && <HintTag />}
        {mark}
      </span>
      <kbd aria-hidden="true">{play}</kbd>
    </button>
  );
});

/** The column for a screen reader, from its exposed card up. */
function Description(props: { play: Play; cards: readonly CardCode[]; fits: boolean }): ReactNode {
  const { play: column, cards, fits } = props;
  const t = useTranslations('table');
  const words = useCardWords();
  const [exposed, ...buried] = cards.map(words.name).reverse();
  return (
    <span className="spoken">
      {exposed === undefined
        ? t('emptyColumn', { column })
        : t('column', { column, exposed, fits: String(fits) })}
      {buried.length > 0 && ` ${t('buried', { cards: buried.join(', ') })}`}
    </span>
  );
}
