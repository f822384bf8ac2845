// The first release kept only running totals. Each course's becomes a baseline of the history.
import { COLUMN_CARDS, STOCK_SIZE } from '@under-par/engine';
import { COURSES, type SoloBaseline } from '@under-par/protocol';
import * as v from 'valibot';

import { type GetStorage, Saved } from '@/state/saved';

const KEY = 'under-par.statistics';

const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const score = v.pipe(integer, v.minValue(-STOCK_SIZE), v.maxValue(COLUMN_CARDS));

export const totalsSchema = v.object({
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

/** Reads totals by course. A damaged course is skipped, and the others are kept. */
function baselinesOf(totals: Record<string, unknown>): SoloBaseline[] {
  return COURSES.flatMap((course) => {
    const parsed = v.safeParse(totalsSchema, totals[course]);
    return parsed.success && parsed.output.played > 0
      ? [{ kind: 'baseline', course, tally: parsed.output } as const]
      : [];
  });
}

/** Parses the totals, as JSON, that come with a first-release "continue elsewhere" code. */
export function parseBaselines(text: string): SoloBaseline[] {
  const totals = v.safeParse(v.pipe(v.string(), v.parseJson(), byCourse), text);
  return totals.success ? baselinesOf(totals.output) : [];
}

/** Moves this browser's totals into the history. Doing it twice changes nothing. */
export async function moveTotals(
  getStorage: GetStorage,
  store: (baselines: SoloBaseline[]) => Promise<boolean>,
): Promise<void> {
  const totals = new Saved(getStorage, KEY, 1, byCourse).read();
  if (totals && (await store(baselinesOf(totals)))) retireTotals(getStorage);
}

/** Overwrites the totals with a later version, so that a first-release tab stops adding to them. */
export function retireTotals(getStorage: GetStorage): void {
  new Saved(getStorage, KEY, 2, v.null()).write(null);
}
