import { LEVELS } from '@under-par/engine';
import { addDays, type Day, type TypicalView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { fieldSize, readCounts } from '../leaderboards';
import { leaderboardKey, medianScore } from './leaderboard';
import { findPerfects } from './round-store';

const DAYS = 7;
/** Fewer results than this say nothing of what is typical. */
const FEWEST = 3;

/** How far from perfect the results at the last week's holes were. Solo deals have no field of their own. */
export async function readTypical(db: Db, today: Day): Promise<TypicalView> {
  const holes = (await findPerfects(db, addDays(today, 1 - DAYS))).map((hole) => ({
    ...hole,
    key: leaderboardKey({ kind: 'day', ...hole }),
  }));
  const counts = await readCounts(
    db,
    holes.map(({ key }) => key),
  );
  const offPerfectAt = (number: number): number | null => {
    // Each hole's scores are shifted by its perfect one, so that they can be pooled.
    const pooled = holes
      .filter(({ hole }) => hole === number)
      .flatMap(({ key, perfect }) =>
        (counts.get(key) ?? []).map(({ rank, count }) => ({ rank: rank - perfect, count })),
      )
      .sort((a, b) => a.rank - b.rank);
    return fieldSize(pooled) < FEWEST ? null : medianScore(pooled);
  };
  return LEVELS.map((level, index) => ({ level, offPerfect: offPerfectAt(index + 1) }));
}
