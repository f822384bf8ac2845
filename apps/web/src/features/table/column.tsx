import { type Card as CardCode, type Play, rankOf } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, memo } from 'react';

import { Icon } from '@/ui/icon';

import { Card, Vacancy } from './card';
import styles from './column.module.css';
import { HintTag } from './hint-tag';
import { useCardWords } from './words';

interface Props {
  readonly play: Play;
  /** As dealt. None before the deal. */
  readonly dealt: readonly CardCode[] | undefined;
  readonly height: number;
  /** Whether to show that its exposed card fits the pile. */
  readonly fits: boolean;
  readonly hinted: boolean;
}

/** The whole column is one button. It stays one when empty, so the focus is never dropped. */
export const Column = memo(function Column({ play, dealt, height, fits, hinted }: Props) {
  const t = useTranslations('table');
  const words = useCardWords();
  const cards = dealt?.slice(0, height) ?? [];
  const [exposed, ...buried] = cards.map(words.name).reverse();

  return (
    <button
      type="button"
      className={clsx(styles.column, fits && styles.fits)}
      data-testid={`column-${play}`}
      data-move={play}
      data-hinted={hinted ? '' : undefined}
    >
      <span className="spoken">
        {exposed === undefined
          ? t('emptyColumn', { column: play })
          : t('column', { column: play, exposed, fits: String(fits) })}
        {buried.length > 0 && ` ${t('buried', { cards: buried.join(', ') })}`}
      </span>
      {dealt && height === 0 && (
        <Vacancy>
          <Icon name="flag" size={26} />
        </Vacancy>
      )}
      {cards.map((card, index) => (
        <Card
          key={card}
          card={card}
          face={words.face(rankOf(card))}
          index={index}
          covered={index < height - 1}
          className={clsx(styles.card, index === height - 1 && styles.exposed)}
        />
      ))}
      <span
        className={styles.marks}
        style={{ '--index': Math.max(0, height - 1) } as CSSProperties}
      >
        {hinted && <HintTag />}
      </span>
      <kbd aria-hidden="true">{play}</kbd>
    </button>
  );
});
