// What this browser has been told or offered once, and is never to be again.
import * as v from 'valibot';

import { getLocalStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { FIRSTS_KEY } from './newcomer-script';

export type Word = 'par' | 'perfect' | 'clean' | 'strokesLost';
type First = Word | 'welcome' | 'lesson' | 'hole' | 'reminder' | 'install';

const firsts = new SavedStore<string[]>(
  new Saved(getLocalStorage, FIRSTS_KEY, 1, v.array(v.string())),
  [],
);

export function hasMet(first: First): boolean {
  return firsts.get().includes(first);
}

/** Says whether this is the first time, which it never is again. */
export function meet(first: First): boolean {
  if (hasMet(first)) return false;
  firsts.set([...firsts.get(), first]);
  return true;
}
