import { parseRank, type Rank, RANKS } from '@under-par/engine';
import { type RefObject, useEffect, useEffectEvent, useState } from 'react';

import { enter, type Entry, erase, isComplete, step } from './entry';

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
      if (key === 'Enter' && isComplete(entry)) form.requestSubmit();
    }
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
