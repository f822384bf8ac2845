import { addDays, contestsWhere, type Day, type SiteDay, startOf } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

const DAYS = 14;

/** Today first. */
export async function readSiteDays(db: Db, today: Day): Promise<SiteDay[]> {
  const since = startOf(addDays(today, 1 - DAYS));
  // Raw SQL: counts by day. Naming both values of `inForks` lets it use that column's index.
  const [played, joined] = await Promise.all([
    db.$queryRaw<Omit<SiteDay, 'newcomers'>[]>`
      SELECT to_char("finalAt", 'YYYY-MM-DD') AS day, count(DISTINCT "playerId")::int AS players,
        (count(DISTINCT "contestId") FILTER (WHERE contest = 'race'))::int AS races
      FROM attempt JOIN player ON player.id = "playerId"
      WHERE contest = ANY(${contestsWhere('ranked')}) AND "inForks" IN (false, true)
        AND "finalAt" >= ${since} AND NOT bot
      GROUP BY 1`,
    db.$queryRaw<Pick<SiteDay, 'day' | 'newcomers'>[]>`
      SELECT to_char("createdAt", 'YYYY-MM-DD') AS day, count(*)::int AS newcomers
      FROM player WHERE "createdAt" >= ${since} AND NOT bot AND "mergedInto" IS NULL GROUP BY 1`,
  ]);
  return Array.from({ length: DAYS }, (_, ago) => {
    const day = addDays(today, -ago);
    const [play, join] = [played, joined].map((rows) => rows.find((row) => row.day === day));
    return { day, players: 0, races: 0, newcomers: 0, ...play, ...join };
  });
}
