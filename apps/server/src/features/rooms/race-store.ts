// What a room reads about its races, beyond the latest.
import { COLUMN_CARDS } from '@under-par/engine';
import type { PastRace, RoomView, TallyRow } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { type Finish, isTonight, type RoomRace, scorecardOf } from './match';
import type { RoomState } from './room';

const FORFEITS = ['left', 'removed'];

/**
 * A win takes at least one card played, so a race that nobody played has no winner. A moderator
 * takes a win away by hiding it; a deleted player's attempts are hidden too, but their wins stand.
 */
const WON = Prisma.sql`(
  seat.place = 1 AND attempt."bestScore" < ${COLUMN_CARDS}
  AND coalesce(seat.exit, '') <> ALL(${FORFEITS})
  AND (NOT attempt.hidden OR player."deletedAt" IS NOT NULL)
)`;

/** The match so far, and this evening's wins. */
export async function readResults(
  db: Db,
  { room, race, now }: RoomState,
): Promise<Pick<RoomView, 'scorecard' | 'tally'>> {
  if (!race || !isTonight(race, now)) return { scorecard: [], tally: [] };
  const hasEndedSince = (number: number): boolean =>
    race.settledAt !== null || race.number > number;
  const firstLeg = race.number - race.leg + 1;
  return {
    scorecard: scorecardOf(
      race,
      hasEndedSince(firstLeg) ? await findFinishes(db, room.id, race) : [],
    ),
    tally: hasEndedSince(race.evening) ? await readTally(db, room.id, race.evening) : [],
  };
}

/** The results of a race's match, up to that race. A forfeited or hidden leg gives none. */
async function findFinishes(db: Db, roomId: string, { number, leg }: RoomRace): Promise<Finish[]> {
  const seats = await db.seat.findMany({
    where: {
      race: { roomId, number: { gt: number - leg, lte: number }, settledAt: { not: null } },
      attempt: {
        superseded: false,
        OR: [{ hidden: false }, { player: { deletedAt: { not: null } } }],
      },
      OR: [{ exit: null }, { exit: { notIn: FORFEITS } }],
    },
    orderBy: [{ race: { number: 'asc' } }, { lane: 'asc' }],
    select: {
      playerId: true,
      place: true,
      player: { select: { name: true, bot: true } },
      race: { select: { leg: true } },
      attempt: { select: { bestScore: true } },
    },
  });
  return seats.map(({ player, race, attempt, ...seat }) => ({
    ...seat,
    ...player,
    ...race,
    best: attempt.bestScore,
  }));
}

/** The wins in all of a room's races, by player. It looks only at the seats that came first. */
export async function countWins(db: Db, roomId: string): Promise<Map<string, number>> {
  // Raw SQL: it shares the definition of a win.
  const rows = await db.$queryRaw<{ playerId: string; wins: number }[]>`
    SELECT seat."playerId", count(*)::int AS wins
    FROM race
    JOIN seat ON seat."raceId" = race.id
    JOIN attempt ON attempt.id = seat."attemptId"
    JOIN player ON player.id = seat."playerId"
    WHERE race."roomId" = ${roomId} AND race."settledAt" IS NOT NULL AND NOT attempt.superseded
      AND ${WON}
    GROUP BY seat."playerId"`;
  return new Map(rows.map(({ playerId, wins }) => [playerId, wins]));
}

/** Each racer's wins and races in a room, from a race's number on. */
function readTally(db: Db, roomId: string, firstNumber: number): Promise<TallyRow[]> {
  // Raw SQL: a filtered count across four tables.
  return db.$queryRaw`
    SELECT player.id AS "playerId", player.name, player.bot,
      (count(*) FILTER (WHERE ${WON}))::int AS wins, count(*)::int AS races
    FROM race
    JOIN seat ON seat."raceId" = race.id
    JOIN attempt ON attempt.id = seat."attemptId"
    JOIN player ON player.id = seat."playerId"
    WHERE race."roomId" = ${roomId} AND race.number >= ${firstNumber}
      AND race."settledAt" IS NOT NULL AND NOT attempt.superseded
    GROUP BY player.id ORDER BY wins DESC, avg(seat.place), player.id`;
}

/** A room's finished races, the latest first. */
export async function findPastRaces(
  db: Db,
  roomId: string,
  page: { before: number | undefined; count: number },
): Promise<PastRace[]> {
  // Raw SQL: it shares the definition of a win.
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
  // Raw SQL: a window function.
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
