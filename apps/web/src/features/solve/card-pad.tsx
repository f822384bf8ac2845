import { DECK, parseRank, type Rank, RANKS } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { KeyboardEvent, ReactNode } from 'react';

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
  PILE,
  point,
  remaining,
  skip,
  STOCK,
} from './entry';

interface Props {
  readonly entry: Entry;
  readonly onChange: (entry: Entry) => void;
}

const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** A small table that fills up as ranks are tapped or typed. */
export function CardPad({ entry, onChange }: Props): ReactNode {
  const t = useTranslations();
  const face = (rank: Rank): string => t(`card.face.${rank}`);
  const groupName = (group: number): string =>
    group < PILE
      ? t('solve.cards.column', { column: group + 1 })
      : t(group === PILE ? 'solve.cards.pile' : 'solve.cards.stock');

  function typed({ key }: KeyboardEvent): Entry | undefined {
    if (key === 'Backspace' || key === 'Delete') return erase(entry);
    const arrow = ARROWS[key];
    if (arrow) return point(entry, entry.group, entry.index + arrow);
    // The 0 of "10" stands for it, and its 1 means nothing.
    const shown = RANKS.find((rank) => face(rank) === key.toUpperCase());
    const rank = key === '0' ? 'T' : (shown ?? parseRank(key));
    return rank && enter(entry, rank);
  }

  function keyDown(event: KeyboardEvent): void {
    const next = event.altKey || event.ctrlKey || event.metaKey ? undefined : typed(event);
    if (!next) return;
    event.preventDefault();
    onChange(next);
  }

  const count = cardCount(entry);
  const part = entry.group === STOCK ? 'stock' : entry.group === PILE ? 'pile' : 'column';
  return (
    <div className={styles.pad} onKeyDown={keyDown}>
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
                aria-hidden="true"
                className={clsx(
                  styles.slot,
                  ranks[index] && styles.filled,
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
        {count === DECK.length && entry.index === capacityOf(entry.group)
          ? t('solve.cards.complete')
          : t(`solve.cards.ask.${part}`, {
              column: entry.group + 1,
              card: Math.min(entry.index + 1, capacityOf(entry.group)),
            })}
      </p>

      <div className={styles.keys} role="group" aria-label={t('solve.cards.keys')}>
        {RANKS.map((rank) => (
          <button
            key={rank}
            type="button"
            aria-disabled={!canEnter(entry, rank)}
            data-rank={rank}
            onClick={() => onChange(enter(entry, rank))}
          >
            <b className="display">{face(rank)}</b>
            <span className={styles.dots} aria-hidden="true">
              {'•'.repeat(remaining(entry, rank))}
            </span>
            <span className="spoken">
              {t('solve.cards.left', { count: remaining(entry, rank) })}
            </span>
          </button>
        ))}
        <button type="button" aria-disabled={count === 0} onClick={() => onChange(erase(entry))}>
          <Icon name="undo" />
          <span className="spoken">{t('solve.cards.erase')}</span>
        </button>
      </div>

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
