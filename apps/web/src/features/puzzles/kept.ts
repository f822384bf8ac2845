import { RULES } from '@under-par/engine';
import { PUZZLE_THEMES } from '@under-par/protocol';
import * as v from 'valibot';

import { type GetStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

const schema = v.object({
  /** For when there is no network, the easiest first. */
  batch: v.array(
    v.object({
      id: v.string(),
      rules: v.picklist(RULES),
      board: v.string(),
      goal: v.number(),
      theme: v.picklist(PUZZLE_THEMES),
      rating: v.number(),
    }),
  ),
  /** First tries that the server has not had yet. Without these, going offline would undo a miss. */
  unsent: v.array(v.object({ id: v.string(), line: v.string() })),
});

export type Kept = v.InferOutput<typeof schema>;

/** The puzzles and answers that a browser keeps. */
export function keptPuzzles(getStorage: GetStorage): SavedStore<Kept> {
  return new SavedStore(new Saved(getStorage, 'under-par.puzzles', 1, schema), {
    batch: [],
    unsent: [],
  });
}
