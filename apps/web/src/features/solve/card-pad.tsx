import type { Rank } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useRef } from 'react';

import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import styles from './card-pad.module.css';
import {
  canEnter,
  capacityOf,
  cardCount,
  EMPTY_ENTRY,
  enter,
  type Entry,
  erase,
  hasOpenCardsOnly,
  isComplete,
  PILE,
  point,
  remaining,
  skip,
  STOCK,
  surplus,
  usePadKeys,
} from './entry';
import { RankKeys } from './rank-keys';

interface Props {
  readonly entry: Entry;
  readonly onChange: (entry: Entry) => void;
}

/** A small table that fills up as ranks are tapped or typed. */
export function CardPad({ entry, onChange }: Props): ReactNode {
  const t = useTranslations();
  const face = (rank: Rank): string => t(`card.face.${rank}`);
  const groupName = (group: number): string =>
    group < PILE
      ? t('solve.cards.column', { column: group + 1 })
      : t(group === PILE ? 'solve.cards.pile' : 'solve.cards.stock');

  const pad = useRef<HTMLDivElement>(null);
  usePadKeys({ element: pad, entry, face, onChange });

  /** After a click, move the focus to the pad, so that Space does not press that button again. */
  function takeFocus({ detail }: MouseEvent): void {
    if (detail > 0) pad.current?.focus({ preventScroll: true });
  }

  function prompt(): string {
    const { groups, group, index } = entry;
    const isOnCard = groups[group]?.[index] !== undefined;
    if (extra.length > 0 && !isOnCard)
      return t('solve.cards.surplus', { ranks: extra.map(face).join(', ') });
    if (isComplete(entry) && !isOnCard) return t('solve.cards.complete');
    if (hasOpenCardsOnly(entry) && !isOnCard) return t('solve.cards.faceDown');
    const part = group === STOCK ? 'stock' : group === PILE ? 'pile' : 'column';
    return t(`solve.cards.ask.${part}`, {
      column: group + 1,
      card: Math.min(index + 1, capacityOf(group)),
    });
  }

  const count = cardCount(entry);
  const extra = surplus(entry);
  const left = (rank: Rank): number => Math.max(remaining(entry, rank), 0);
  return (
    <div
      ref={pad}
      role="group"
      aria-label={t('solve.way.cards')}
      tabIndex={-1}
      className={styles.pad}
      onClick={takeFocus}
    >
      <div className={clsx('felt', styles.table)}>
        {entry.groups.map((ranks, group) => (
          <button
            key={group}
            type="button"
            className={clsx(
              styles.group,
              group === PILE && styles.pile,
              group === STOCK && styles.stock,
            )}
            aria-current={group === entry.group}
            data-repeats="each"
            onClick={({ target }) => {
              const slot = (target as HTMLElement).dataset.slot;
              onChange(point(entry, group, slot === undefined ? undefined : Number(slot)));
            }}
          >
            <span className="spoken">
              {groupName(group)} {ranks.map((rank) => t(`card.rank.${rank}`)).join(', ')}
            </span>
            <span className={styles.caption} aria-hidden="true">
              {group < PILE ? group + 1 : groupName(group)}
            </span>
            {Array.from({ length: capacityOf(group) }, (_, index) => (
              <span
                key={index}
                data-slot={index}
                translate="no"
                aria-hidden="true"
                className={clsx(
                  styles.slot,
                  ranks[index] && styles.filled,
                  ranks[index] && extra.includes(ranks[index]) && styles.surplus,
                  group === entry.group && index === entry.index && styles.cursor,
                )}
              >
                {ranks[index] && face(ranks[index])}
              </span>
            ))}
          </button>
        ))}
      </div>

      <p role="status" className={styles.prompt} data-testid="prompt">
        {prompt()}
      </p>

      <RankKeys
        left={left}
        isEnabled={(rank) => canEnter(entry, rank)}
        onPress={(rank) => onChange(enter(entry, rank))}
      >
        <button type="button" aria-disabled={count === 0} onClick={() => onChange(erase(entry))}>
          <Icon name="undo" />
          <span className="spoken">{t('solve.cards.erase')}</span>
        </button>
      </RankKeys>

      <div className={styles.foot}>
        <Button onClick={() => onChange(skip(entry))}>{t(`solve.cards.skip`)}</Button>
        <Button look="bare" disabled={count === 0} onClick={() => onChange(EMPTY_ENTRY)}>
          {t('solve.cards.clear')}
        </Button>
      </div>
      <p className="soft">{t('solve.cards.help')}</p>
    </div>
  );
}
