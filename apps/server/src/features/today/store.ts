import type { Day, TodayView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

export async function findMedalState(
  db: Db,
  playerId: string,
  day: Day,
): Promise<TodayView['medal']> {
  const entry = await db.medalEntry.findUnique({
    where: { playerId_day: { playerId, day } },
    select: { attempt: { select: { finalAt: true } } },
  });
  return entry ? (entry.attempt.finalAt ? 'done' : 'begun') : 'new';
}

export function countPosted(db: Db, playerId: string, day: Day): Promise<number> {
  return db.entry.count({ where: { playerId, day, score: { not: null } } });
}

export async function findOpenHoles(
  db: Db,
  playerId: string,
  now: Date,
): Promise<TodayView['tournaments']> {
  // Raw SQL: the first row of each group, of those that another table does not rule out.
  const rows = await db.$queryRaw<
    (Omit<TodayView['tournaments'][number], 'closesAt'> & { closesAt: Date })[]
  >`
    SELECT DISTINCT ON (tournament.id)
      tournament.id, name, "weeklyAt" IS NOT NULL AS weekly, hole.number AS hole, hole."closesAt"
    FROM entrant
    JOIN tournament ON tournament.id = entrant."tournamentId"
    JOIN tournament_hole hole ON hole."tournamentId" = tournament.id
    WHERE entrant."playerId" = ${playerId} AND NOT removed AND "dueAt" IS NOT NULL
      AND NOT closed AND hole."opensAt" <= ${now} AND hole."closesAt" > ${now}
      AND NOT EXISTS (
        SELECT FROM tournament_entry entry JOIN attempt ON attempt.id = "attemptId"
        WHERE entry."tournamentId" = tournament.id AND entry."playerId" = ${playerId}
          AND entry.hole = hole.number AND "finalAt" IS NOT NULL
      )
    ORDER BY tournament.id, hole."closesAt", hole.number`;
  return rows.map((row) => ({ ...row, closesAt: row.closesAt.toISOString() }));
}
