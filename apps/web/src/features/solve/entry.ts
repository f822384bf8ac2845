// Cards copied from a real table, one rank at a time. Suits never matter, so none is asked for.
import {
  COLUMN_COUNT,
  COLUMN_HEIGHT,
  DECK,
  parseRank,
  type Rank,
  RANKS,
  STOCK_SIZE,
  SUITS,
} from '@under-par/engine';
import { type RefObject, useEffectEvent, useLayoutEffect, useState } from 'react';

/** The groups are the seven columns, then these two. */
export const PILE = COLUMN_COUNT;
export const STOCK = PILE + 1;

export interface Entry {
  readonly groups: Rank[][];
  /** Where the next rank goes: over a card, or just after a group's last. */
  readonly group: number;
  readonly index: number;
}

export const EMPTY_ENTRY: Entry = {
  groups: Array.from({ length: STOCK + 1 }, () => []),
  group: 0,
  index: 0,
};

export function capacityOf(group: number): number {
  return group === STOCK ? STOCK_SIZE : group === PILE ? 1 : COLUMN_HEIGHT;
}

export function cardCount({ groups }: Entry): number {
  return groups.flat().length;
}

/** How many cards of a rank are not yet entered. Negative if it was entered five times. */
export function remaining({ groups }: Entry, rank: Rank): number {
  return SUITS.length - groups.flat().filter((other) => other === rank).length;
}

/** The ranks that are on the table more than four times. */
export function surplus(entry: Entry): Rank[] {
  return RANKS.filter((rank) => remaining(entry, rank) < 0);
}

export function isComplete(entry: Entry): boolean {
  return cardCount(entry) === DECK.length && surplus(entry).length === 0;
}

/** Whether the columns and the pile are full and the stock is empty, as when it is face down. */
export function hasOpenCardsOnly({ groups }: Entry): boolean {
  return groups.every((ranks, group) => ranks.length === (group === STOCK ? 0 : capacityOf(group)));
}

/** A card may be changed to any rank, even a fifth, since that is the first half of a swap. */
export function canEnter(entry: Entry, rank: Rank): boolean {
  const { groups, group, index } = entry;
  const isChange = groups[group]?.[index] !== undefined;
  return isChange || (index < capacityOf(group) && remaining(entry, rank) > 0);
}

/** Puts a rank at the cursor, which moves on to the next gap. */
export function enter(entry: Entry, rank: Rank): Entry {
  if (!canEnter(entry, rank)) return entry;
  const groups = change(entry, (ranks) => ranks.toSpliced(entry.index, 1, rank));
  const gap = groups.findIndex((ranks, at) => at >= entry.group && ranks.length < capacityOf(at));
  const group = gap < 0 ? entry.group : gap;
  return { groups, group, index: groups[group]?.length ?? 0 };
}

/** Removes the card at the cursor or, if there is none, the one before it. */
export function erase(entry: Entry): Entry {
  const { groups, group, index } = entry;
  const length = groups[group]?.length ?? 0;
  if (length === 0) {
    const earlier = groups.slice(0, group).findLastIndex((ranks) => ranks.length > 0);
    return earlier < 0 ? entry : erase(point(entry, earlier));
  }
  const erased = change(entry, (ranks) => ranks.toSpliced(Math.min(index, length - 1), 1));
  return { groups: erased, group, index: length - 1 };
}

/** Moves the cursor to a card, or to the end of a group. */
export function point(entry: Entry, group: number, index = Infinity): Entry {
  const length = entry.groups[group]?.length ?? 0;
  return { ...entry, group, index: Math.max(Math.min(index, length), 0) };
}

/** Moves the cursor by one place, from group to group at their ends. */
function step(entry: Entry, by: -1 | 1): Entry {
  const places = entry.groups.flatMap((ranks, group) =>
    Array.from({ length: Math.min(ranks.length + 1, capacityOf(group)) }, (_, index) => ({
      group,
      index,
    })),
  );
  const isAhead = ({ group, index }: (typeof places)[number]): boolean =>
    (group - entry.group || index - entry.index) * by > 0;
  return { ...entry, ...(by > 0 ? places.find(isAhead) : places.findLast(isAhead)) };
}

/** Moves on to the next group. That is how a game in progress gets its short columns. */
export function skip(entry: Entry): Entry {
  return point(entry, (entry.group + 1) % entry.groups.length);
}

export function entryText({ groups }: Entry): string {
  if (groups.every((ranks) => ranks.length === 0)) return '';
  const lines = groups.map((ranks) => ranks.join(' ') || '-');
  return [
    `Talon: ${lines[STOCK] ?? ''}`,
    `Foundations: ${lines[PILE] ?? ''}`,
    ...lines.slice(0, PILE),
  ].join('\n');
}

function change({ groups, group }: Entry, edit: (ranks: Rank[]) => Rank[]): Rank[][] {
  return groups.map((ranks, other) => (other === group ? edit(ranks) : ranks));
}

const ARROWS: Readonly<Record<string, -1 | 1>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

function isArrow(key: string): boolean {
  return key in ARROWS;
}

/** Turns typing into cards. A 1 is an ace, until a 0 right after it makes it a ten. */
export class PadKeys {
  /** The entry before and after a 1 that was the last key. */
  #one: { readonly before: Entry; readonly after: Entry } | undefined;

  /** `face` gives a rank in the player's language. Returns undefined for an unhandled key. */
  press(entry: Entry, key: string, face: (rank: Rank) => string): Entry | undefined {
    const one = this.#one;
    this.#one = undefined;
    if (key === 'Backspace' || key === 'Delete') return erase(entry);
    const arrow = ARROWS[key];
    if (arrow) return step(entry, arrow);
    if (key === '0') return enter(one?.after === entry ? one.before : entry, 'T');
    if (key === '1') {
      this.#one = { before: entry, after: enter(entry, 'A') };
      return this.#one.after;
    }
    const rank = RANKS.find((other) => face(other) === key.toUpperCase()) ?? parseRank(key);
    return rank && enter(entry, rank);
  }
}

interface Pad {
  readonly element: RefObject<HTMLElement | null>;
  readonly entry: Entry;
  readonly face: (rank: Rank) => string;
  readonly onChange: (entry: Entry) => void;
}

/**
 * Ranks can be typed wherever the focus is on the form. Typing gives the focus to the pad itself,
 * so that Space and Enter between cards press no button.
 */
export function usePadKeys({ element, entry, face, onChange }: Pad): void {
  const [keys] = useState(() => new PadKeys());
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    const pad = element.current;
    const form = pad?.closest('form');
    if (!pad || !form || !(target instanceof Node)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // Outside the pad, arrows choose the rules or scroll the page.
    const isOurs = isArrow(key)
      ? pad.contains(target)
      : form.contains(target) || target.contains(form);
    if (!isOurs) return;

    const next = keys.press(entry, key, face);
    if (next) {
      event.preventDefault();
      onChange(next);
      pad.focus({ preventScroll: true });
    } else if (target === pad && (key === ' ' || key === 'Enter')) {
      event.preventDefault();
      if (key === 'Enter' && (isComplete(entry) || hasOpenCardsOnly(entry))) form.requestSubmit();
    }
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
