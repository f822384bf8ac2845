import { randomUUID } from 'node:crypto';

import { goalOf } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { newAttemptRow } from '../attempts/store';
import type { Race, Seat } from './race';

type NewRace = Omit<
  Race,
  'id' | 'roomCode' | 'level' | 'perfect' | 'dueAt' | 'settledAt' | 'endedBy' | 'seats'
>;

export async function insertRace(db: Db, roomId: string, race: NewRace): Promise<Race> {
  const data = { ...race, roomId, dueAt: race.startsAt };
  return getRace(db, (await db.race.create({ data, select: { id: true } })).id);
}

/** Seats players in the next lanes, each with an attempt that opens at "go". */
export async function insertSeats<Player extends { playerId: string; absent?: boolean }>(
  db: Db,
  race: Race,
  players: readonly Player[],
): Promise<(Player & { attemptId: string })[]> {
  const firstLane = (race.seats.at(-1)?.lane ?? -1) + 1;
  const seated = players.map((player) => ({ ...player, attemptId: randomUUID() }));
  const start = {
    contest: 'race',
    contestId: race.id,
    dealId: race.dealId,
    goal: goalOf(race.format, race.perfect),
    startedAt: race.startsAt,
    closesAt: race.endsAt,
    opensAt: race.endsAt,
  } as const;
  await db.attempt.createMany({
    data: seated.map(({ attemptId, playerId }) => ({
      id: attemptId,
      ...newAttemptRow({ ...start, playerId }),
    })),
  });
  await db.seat.createMany({
    data: seated.map(({ attemptId, playerId, absent = false }, index) => ({
      attemptId,
      playerId,
      absent,
      raceId: race.id,
      lane: firstLane + index,
    })),
  });
  return seated;
}

export function findLatestRace(db: Db, roomId: string): Promise<Race | undefined> {
  return findRace(db, Prisma.sql`WHERE race."roomId" = ${roomId} ORDER BY number DESC LIMIT 1`);
}

/**
 * Locks a race until the transaction ends, and reads it. Every write to a race, or one that
 * makes an attempt in it final, holds this lock first.
 */
export async function lockRace(tx: Db, id: string): Promise<Race> {
  const race = await findRace(tx, Prisma.sql`WHERE race.id = ${id} FOR NO KEY UPDATE OF race`);
  if (!race) throw new Error(`There is no race ${id}`);
  return race;
}

export function lockLatestRace(tx: Db, roomId: string): Promise<Race | undefined> {
  return findRace(
    tx,
    Prisma.sql`WHERE race."roomId" = ${roomId} ORDER BY number DESC LIMIT 1
      FOR NO KEY UPDATE OF race`,
  );
}

/** Locks a race that has work due and that nobody else is settling. */
export function lockDueRace(tx: Db, now: Date): Promise<Race | undefined> {
  return findRace(
    tx,
    Prisma.sql`WHERE race."dueAt" <= ${now} ORDER BY race."dueAt" LIMIT 1
      FOR NO KEY UPDATE OF race SKIP LOCKED`,
  );
}

export async function getRace(db: Db, id: string): Promise<Race> {
  const race = await findRace(db, Prisma.sql`WHERE race.id = ${id}`);
  if (!race) throw new Error(`There is no race ${id}`);
  return race;
}

export async function findNextDue(db: Db): Promise<Date | null> {
  return (await db.race.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

export async function updateRace(
  db: Db,
  id: string,
  data: Partial<Pick<Race, 'endsAt' | 'dueAt' | 'settledAt' | 'endedBy'>>,
): Promise<void> {
  await db.race.updateMany({ where: { id }, data });
}

/** Moves the time at which a race's open attempts close and all its replays open. */
export async function moveEnd(db: Db, id: string, endsAt: Date): Promise<void> {
  await updateRace(db, id, { endsAt });
  await db.$executeRaw`
    UPDATE attempt SET "opensAt" = ${endsAt}, "closesAt" = ${endsAt} WHERE "contestId" = ${id}`;
}

export async function closeAttempts(db: Db, raceId: string, at: Date): Promise<void> {
  await db.$executeRaw`
    UPDATE attempt SET "opensAt" = ${at}, "finalAt" = COALESCE("finalAt", ${at})
    WHERE "contestId" = ${raceId}`;
}

export async function setPlaces(db: Db, places: ReadonlyMap<string, number>): Promise<void> {
  await db.$executeRaw`
    UPDATE seat SET place = given.place
    FROM unnest(${[...places.keys()]}::text[], ${[...places.values()]}::int[]) given(id, place)
    WHERE seat."attemptId" = given.id AND seat.place IS NULL`;
}

async function findRace(db: Db, which: Prisma.Sql): Promise<Race | undefined> {
  const [race] = await db.$queryRaw<Omit<Race, 'seats'>[]>`
    SELECT race.*, room.code AS "roomCode", deal.level, deal.perfect
    FROM race JOIN room ON room.id = race."roomId" JOIN deal ON deal.id = race."dealId"
    ${which}`;
  if (!race) return undefined;
  const seats = await db.$queryRaw<Seat[]>`
    SELECT seat."attemptId", seat."playerId", seat.lane, seat.place, player.name, player.bot,
      attempt."cardsLeft" AS left, attempt."bestScore" AS best, attempt."bestMs" AS "timeMs",
      attempt.seq, attempt."finalAt", attempt.hidden,
      seat.absent AND attempt.seq = 0 AS absent, seat.exit,
      seat.absent AND attempt.seq = 0 AND EXISTS (
        SELECT FROM race
        JOIN race previous ON previous."roomId" = race."roomId"
          AND previous.number = race.number - 1 AND previous.evening = race.evening
        JOIN seat missed ON missed."raceId" = previous.id AND missed."playerId" = seat."playerId"
        JOIN attempt unplayed ON unplayed.id = missed."attemptId"
        WHERE race.id = seat."raceId" AND missed.absent AND unplayed.seq = 0
      ) AS "absentAgain"
    FROM seat
    JOIN attempt ON attempt.id = seat."attemptId"
    JOIN player ON player.id = seat."playerId"
    WHERE seat."raceId" = ${race.id} AND NOT attempt.superseded
    ORDER BY seat.lane`;
  return { ...race, seats };
}
