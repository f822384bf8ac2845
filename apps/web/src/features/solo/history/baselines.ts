// The first release kept only running totals. Each course's becomes a baseline of the history.
import { COLUMN_CARDS, STOCK_SIZE } from '@under-par/engine';
import { COURSES, type SoloBaseline } from '@under-par/protocol';
import * as v from 'valibot';

import { Saved, type Shelf } from '@/state/saved';

const KEY = 'under-par.statistics';

const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const score = v.pipe(integer, v.minValue(-STOCK_SIZE), v.maxValue(COLUMN_CARDS));

export const tallySchema = v.object({
  played: count,
  won: count,
  cleanWins: count,
  perfects: count,
  streak: count,
  longestStreak: count,
  scores: v.record(v.pipe(v.string(), v.regex(/^-?\d+$/)), count),
  recent: v.array(v.object({ key: v.number(), score, perfect: v.boolean() })),
});

const byCourse = v.record(v.string(), v.unknown());

/** Reads totals by course. One damaged tally costs none of the others. */
function baselinesOf(totals: Record<string, unknown>): SoloBaseline[] {
  return COURSES.flatMap((course) => {
    const tally = v.safeParse(tallySchema, totals[course]);
    return tally.success && tally.output.played > 0
      ? [{ kind: 'baseline', course, tally: tally.output } as const]
      : [];
  });
}

/** The totals that a hand-over code from the first release brings, as JSON. */
export function parseBaselines(text: string): SoloBaseline[] {
  const totals = v.safeParse(v.pipe(v.string(), v.parseJson(), byCourse), text);
  return totals.success ? baselinesOf(totals.output) : [];
}

/** Moves this browser's totals into the history. Doing it twice changes nothing. */
export async function moveTotals(
  shelf: Shelf,
  keep: (baselines: SoloBaseline[]) => Promise<boolean>,
): Promise<void> {
  const totals = new Saved(shelf, KEY, 1, byCourse).read();
  if (totals && (await keep(baselinesOf(totals)))) retireTotals(shelf);
}

/** Leaves a later version in their place, which stops a tab of the first release from counting on. */
export function retireTotals(shelf: Shelf): void {
  new Saved(shelf, KEY, 2, v.null()).write(null);
}
