import * as v from 'valibot';

import { localShelf, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

/** How long after its page was last open a room or a challenge is followed. No race is longer. */
const HOLD_MS = 3_600_000;

const NONE = { id: '', until: 0 };
const schema = v.object({ id: v.string(), until: v.number() });

/** Something that every page of this browser follows, so as to call the player back to it. */
class Hold extends SavedStore<typeof NONE> {
  constructor(key: string) {
    super(new Saved(localShelf, key, 1, schema), NONE);
    if (this.get().id && this.get().until <= Date.now()) this.set(NONE);
  }

  take(id: string): void {
    this.set({ id, until: Date.now() + HOLD_MS });
  }

  release(id: string): void {
    if (this.get().id === id) this.set(NONE);
  }

  /** Lets go when the time is up. Gives the function that calls that off. */
  releaseInTime(): () => void {
    const { id, until } = this.get();
    const timer = setTimeout(() => this.release(id), Math.min(HOLD_MS, until - Date.now()));
    return () => clearTimeout(timer);
  }
}

/** By its code, the last room in which the player had a seat to keep. */
export const heldRoom = new Hold('under-par.room');

/** The challenge whose clock is running. */
export const heldChallenge = new Hold('under-par.challenge');
