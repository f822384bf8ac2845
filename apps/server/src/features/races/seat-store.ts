import type { Db } from '../../platform/db/database';
import type { Seat } from './race';

export async function updateSeat(
  db: Db,
  attemptId: string,
  data: Partial<Pick<Seat, 'absent' | 'exit'>>,
): Promise<void> {
  await db.seat.updateMany({ where: { attemptId }, data });
}

/** Takes a seat's place away, in a locked race. Those who cleared after it move up. */
export async function forfeitSeat(
  tx: Db,
  raceId: string,
  { attemptId, place }: Pick<Seat, 'attemptId' | 'place'>,
  exit: 'left' | 'removed',
): Promise<void> {
  await tx.seat.updateMany({ where: { attemptId }, data: { exit, place: null } });
  if (place === null) return;
  const behind = { raceId, place: { gt: place } };
  await tx.seat.updateMany({ where: behind, data: { place: { decrement: 1 } } });
}

/** Forfeits a deleted player's seats in races under way, and has those races looked at. */
export async function forfeitSeats(tx: Db, playerId: string, now: Date): Promise<void> {
  const races = await tx.$queryRaw<{ id: string }[]>`
    UPDATE race SET "dueAt" = GREATEST("startsAt", ${now})
    WHERE "settledAt" IS NULL AND "endsAt" > ${now}
      AND id IN (SELECT "raceId" FROM seat WHERE "playerId" = ${playerId})
    RETURNING id`;
  const where = { playerId, raceId: { in: races.map(({ id }) => id) } };
  for (const seat of await tx.seat.findMany({ where })) {
    await forfeitSeat(tx, seat.raceId, seat, 'left');
  }
}

/** A person who is still playing a race that has gone quiet. */
export interface QuietSeat {
  readonly attemptId: string;
  readonly raceId: string;
  readonly roomId: string;
  readonly playerId: string;
}

/**
 * The open seats of races in which, since a time, someone who is still in the room has been
 * waiting with their attempt over, and nobody who is still playing has moved.
 */
export function findQuietSeats(db: Db, since: Date): Promise<QuietSeat[]> {
  return db.$queryRaw`
    WITH waiting AS MATERIALIZED (
      SELECT id, "roomId" FROM race
      WHERE "dueAt" IS NOT NULL AND "startsAt" <= ${since} AND EXISTS (
        SELECT FROM seat
        JOIN attempt ON attempt.id = seat."attemptId"
        JOIN member ON member."roomId" = race."roomId" AND member."playerId" = seat."playerId"
        WHERE seat."raceId" = race.id AND seat.exit IS NULL AND NOT attempt.superseded
          AND attempt."finalAt" <= ${since} AND member.strength IS NULL AND member.stance <> 'out'
      )
    ), playing AS (
      SELECT seat."attemptId", seat."raceId", waiting."roomId", seat."playerId",
        max(last.at) OVER (PARTITION BY seat."raceId") AS "movedAt"
      FROM waiting
      JOIN seat ON seat."raceId" = waiting.id
      JOIN attempt ON attempt.id = seat."attemptId" AND attempt."finalAt" IS NULL
      JOIN player ON player.id = seat."playerId" AND NOT player.bot
      LEFT JOIN LATERAL (
        SELECT at FROM batch WHERE "attemptId" = attempt.id ORDER BY seq DESC LIMIT 1
      ) last ON true
    )
    SELECT "attemptId", "raceId", "roomId", "playerId" FROM playing
    WHERE "movedAt" IS NULL OR "movedAt" <= ${since}`;
}
