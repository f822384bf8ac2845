// How far each solution has been followed in this tab, so that a reload or Back returns to it.
import * as v from 'valibot';

import { Saved, sessionShelf } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { linkTo, type Puzzle } from './puzzle';

const MOST_KEPT = 50;

const schema = v.array(v.object({ link: v.string(), line: v.string() }));

// Not in the address: browsers ration its changes, and a held key makes thirty steps a second.
const places = new SavedStore(new Saved(sessionShelf, 'under-par.solve-places', 1, schema), []);

/** The moves that were on the table when this puzzle was last seen. */
export function placeIn(puzzle: Puzzle): string {
  const link = linkTo(puzzle);
  return places.get().find((place) => place.link === link)?.line ?? '';
}

export function keepPlace(puzzle: Puzzle, line: string): void {
  const link = linkTo(puzzle);
  const others = places.get().filter((place) => place.link !== link);
  places.set([{ link, line }, ...others].slice(0, MOST_KEPT));
}
