import type { Rank } from '@under-par/engine';
import { type RefObject, useEffect, useEffectEvent, useState } from 'react';

import { type Entry, isComplete } from './entry';
import { isArrow, PadKeys } from './pad-keys';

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
