import { type Card as CardCode, type Play, rankOf } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, memo, type ReactNode } from 'react';

import { Icon } from '@/ui/icon';
import { Later } from '@/ui/later';

import { Card, Vacancy } from './card';
import styles from './column.module.css';
import { HintTag } from './hint-tag';
import { useCardWords } from './words';

interface Props {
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
export const Column = memo(function Column(props: Props) {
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
