import { type Position, rankOf, topCard } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, useDeferredValue } from 'react';

import { Card, Vacancy } from './card';
import styles from './hand.module.css';
import { useCardWords } from './words';

/** Deeper cards lie hidden under the last of the fan. */
const FAN = 4;

interface Props {
  readonly position: Position | undefined;
  readonly onRewind: () => void;
}

/** A card joins the pile at once. The fan makes way for it, and the words follow, a frame later. */
export const Pile = memo(function Pile({ position, onRewind }: Props) {
  const words = useCardWords();
  const settled = useDeferredValue(position);
  const pile = position?.pile ?? [];
  const arriving = settled?.pile.length === pile.length - 1 ? 1 : 0;

  return (
    <button
      type="button"
      className={styles.pile}
      data-testid="pile"
      data-pile=""
      onClick={onRewind}
    >
      <Reading position={settled} />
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
    </button>
  );
});

/** What the pile takes, read out and as a caption. */
const Reading = memo(function Reading({ position }: Pick<Props, 'position'>) {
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
        {top ? t('pile', { card: words.name(top), takes: takes('rank') }) : t('emptyPile')}
      </span>
      <span className={clsx(styles.caption, styles.takes)} aria-hidden="true" translate="no">
        <span>{top && takes('face')}</span>
      </span>
    </>
  );
});
