import * as v from 'valibot';

import { localShelf, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

/** How long after its page was last open a room is still followed. No race is longer. */
const HOLD_MS = 3_600_000;

const NONE = { code: '', until: 0 };
const schema = v.object({ code: v.string(), until: v.number() });

/** The room that every page of this browser follows, so as to call the player back to it. */
export const heldSeat = new SavedStore(new Saved(localShelf, 'under-par.seat', 1, schema), NONE);

export function holdSeat(code: string): void {
  heldSeat.set({ code, until: Date.now() + HOLD_MS });
}

export function releaseSeat(code: string): void {
  if (heldSeat.get().code === code) heldSeat.set(NONE);
}

/** Releases the seat when its time is up. Gives the function that calls that off. */
export function releaseInTime({ code, until }: typeof NONE): () => void {
  const timer = setTimeout(() => releaseSeat(code), Math.min(HOLD_MS, until - Date.now()));
  return () => clearTimeout(timer);
}

if (heldSeat.get().code && heldSeat.get().until <= Date.now()) heldSeat.set(NONE);
