import * as v from 'valibot';

import { getLocalStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

/** How long after its page was last open a room or a challenge is followed. No race is longer. */
const FOLLOW_MS = 3_600_000;

const NONE = { id: '', until: 0 };
const schema = v.object({ id: v.string(), until: v.number() });

/** The room, challenge or rated race that every page of this browser follows, to remind the player of it. */
class Followed extends SavedStore<typeof NONE> {
  constructor(key: string) {
    super(new Saved(getLocalStorage, key, 1, schema), NONE);
    if (this.get().id && this.get().until <= Date.now()) this.set(NONE);
  }

  follow(id: string): void {
    this.set({ id, until: Date.now() + FOLLOW_MS });
  }

  unfollow(id: string): void {
    if (this.get().id === id) this.set(NONE);
  }

  /** Sets a timer for when the time is up. Returns the function that cancels it. */
  unfollowOnExpiry(): () => void {
    const { id, until } = this.get();
    const timer = setTimeout(() => this.unfollow(id), Math.min(FOLLOW_MS, until - Date.now()));
    return () => clearTimeout(timer);
  }
}

/** The code of the last room in which the player had a seat to keep. */
export const followedRoom = new Followed('under-par.room');

/** The id of the challenge whose clock is running. */
export const followedChallenge = new Followed('under-par.challenge');

/** The id of the rated race whose clock is running. */
export const followedRace = new Followed('under-par.rated');
