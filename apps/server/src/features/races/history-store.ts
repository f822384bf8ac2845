import { COLUMN_CARDS } from '@under-par/engine';
import type { PastRace, TallyRow } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import type { Race } from './race';
import type { Finish } from './scorecard';

const FORFEITED = Prisma.sql`COALESCE(seat.exit IN ('left', 'removed'), false)`;

/**
 * A win takes at least one card played, so a race that nobody played has no winner. The operator
 * takes a win away by hiding it; a deleted player's attempts are hidden too, but their wins stand.
 */
const WON = Prisma.sql`(
  seat.place = 1 AND attempt."bestScore" < ${COLUMN_CARDS} AND NOT ${FORFEITED}
  AND (NOT attempt.hidden OR player."deletedAt" IS NOT NULL)
)`;

/** The seats that count in a room's finished races, from a race's number on. */
function finishedSeats(roomId: string, firstNumber: number): Prisma.Sql {
  return Prisma.sql`
    race
    JOIN seat ON seat."raceId" = race.id
    JOIN attempt ON attempt.id = seat."attemptId"
    JOIN player ON player.id = seat."playerId"
    WHERE race."roomId" = ${roomId} AND race.number >= ${firstNumber}
      AND race."settledAt" IS NOT NULL AND NOT attempt.superseded`;
}

/** The results so far of the match that a race belongs to. A forfeited race gives none. */
export function findFinishes(db: Db, roomId: string, race: Race): Promise<Finish[]> {
  return db.$queryRaw`
    SELECT seat."playerId", player.name, player.bot, race.leg, seat.place,
      attempt."bestScore" AS best
    FROM ${finishedSeats(roomId, race.number - race.leg + 1)} AND race.number <= ${race.number}
      AND NOT ${FORFEITED}
    ORDER BY race.number, seat.lane`;
}

export function findTally(db: Db, roomId: string, firstNumber: number): Promise<TallyRow[]> {
  return db.$queryRaw`
    SELECT player.id AS "playerId", player.name, player.bot,
      (count(*) FILTER (WHERE ${WON}))::int AS wins, count(*)::int AS races
    FROM ${finishedSeats(roomId, firstNumber)}
    GROUP BY player.id ORDER BY wins DESC, avg(seat.place), player.id`;
}

/** A room's finished races, the latest first. */
export async function findPastRaces(
  db: Db,
  roomId: string,
  page: { before: number | undefined; count: number },
): Promise<PastRace[]> {
  const rows = await db.$queryRaw<(Omit<PastRace, 'endedAt'> & { settledAt: Date })[]>`
    SELECT race.id, race.number, race.format, race."settledAt", deal.level, seats.*
    FROM race
    JOIN deal ON deal.id = race."dealId"
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS racers, COALESCE(
        json_agg(json_build_object('name', player.name, 'bot', player.bot) ORDER BY seat.lane)
          FILTER (WHERE ${WON}), '[]') AS winners
      FROM seat
      JOIN attempt ON attempt.id = seat."attemptId"
      JOIN player ON player.id = seat."playerId"
      WHERE seat."raceId" = race.id AND NOT attempt.superseded
    ) seats
    WHERE race."roomId" = ${roomId} AND race."settledAt" IS NOT NULL
      AND race.number < COALESCE(${page.before ?? null}::int, race.number + 1)
    ORDER BY race.number DESC LIMIT ${page.count}`;
  return rows.map(({ settledAt, ...race }) => ({ ...race, endedAt: settledAt.toISOString() }));
}
