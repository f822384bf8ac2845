import { randomUUID } from 'node:crypto';

import { COLUMN_CARDS, type Level, PAR } from '@under-par/engine';

import { newAttemptRow } from '../attempts/store';
import type { Db } from '../db/database';
import type { Prisma } from '../db/generated/client';
import type { Race } from './race';

export async function insertRace(
  db: Db,
  race: Pick<Race, 'number' | 'dealId' | 'capSeconds' | 'startsAt' | 'endsAt'> & { roomId: string },
): Promise<string> {
  const data = { ...race, dueAt: race.startsAt };
  return (await db.race.create({ data, select: { id: true } })).id;
}

/** Seats players from a lane on, each with an attempt that opens at "go". */
export async function insertSeats(
  db: Db,
  race: Pick<Race, 'id' | 'dealId' | 'startsAt' | 'endsAt'>,
  playerIds: readonly string[],
  firstLane: number,
): Promise<void> {
  const seats = playerIds.map((playerId, index) => ({
    raceId: race.id,
    playerId,
    attemptId: randomUUID(),
    lane: firstLane + index,
  }));
  const start = {
    contest: 'race',
    contestId: race.id,
    dealId: race.dealId,
    goal: PAR,
    startedAt: race.startsAt,
    closesAt: race.endsAt,
    opensAt: race.endsAt,
  } as const;
  await db.attempt.createMany({
    data: seats.map(({ attemptId, playerId }) => ({
      id: attemptId,
      ...newAttemptRow({ ...start, playerId }),
    })),
  });
  await db.seat.createMany({ data: seats });
}

export function findLatestRace(db: Db, roomId: string): Promise<Race | undefined> {
  return findRace(db, { roomId });
}

/**
 * Locks a race until the transaction ends, and reads it. Every write to a race, or one that
 * makes an attempt in it final, holds this lock first.
 */
export async function lockRace(tx: Db, id: string): Promise<Race> {
  await tx.$queryRaw`SELECT 1 FROM race WHERE id = ${id} FOR NO KEY UPDATE`;
  return getRace(tx, id);
}

export async function lockLatestRace(tx: Db, roomId: string): Promise<Race | undefined> {
  const [latest] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM race WHERE "roomId" = ${roomId} ORDER BY number DESC LIMIT 1 FOR NO KEY UPDATE`;
  return latest && getRace(tx, latest.id);
}

/** Locks a race that has work due and that nobody else is settling. */
export async function lockDueRace(tx: Db, now: Date): Promise<Race | undefined> {
  const [due] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM race WHERE "dueAt" <= ${now}
    ORDER BY "dueAt" LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
  return due && getRace(tx, due.id);
}

export async function getRace(db: Db, id: string): Promise<Race> {
  const race = await findRace(db, { id });
  if (!race) throw new Error(`There is no race ${id}`);
  return race;
}

export async function findNextDue(db: Db): Promise<Date | null> {
  return (await db.race.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

export async function updateRace(
  db: Db,
  id: string,
  data: Partial<Pick<Race, 'endsAt' | 'dueAt' | 'settledAt'>>,
): Promise<void> {
  await db.race.updateMany({ where: { id }, data });
}

export async function updateOpenAttempts(
  db: Db,
  race: Race,
  data: { closesAt: Date } | { finalAt: Date },
): Promise<void> {
  const ids = race.seats.map((seat) => seat.attemptId);
  await db.attempt.updateMany({ where: { id: { in: ids }, finalAt: null }, data });
}

export async function openReplaysAt(db: Db, race: Race, opensAt: Date): Promise<void> {
  await db.attempt.updateMany({ where: { contestId: race.id }, data: { opensAt } });
}

export async function setPlace(
  db: Db,
  raceId: string,
  playerId: string,
  place: number,
): Promise<void> {
  await db.seat.updateMany({ where: { raceId, playerId, place: null }, data: { place } });
}

/** How many of a room's races each player has won. It takes at least one card played. */
export async function countWins(db: Db, roomId: string): Promise<Map<string, number>> {
  const groups = await db.seat.groupBy({
    by: ['playerId'],
    where: { place: 1, race: { roomId }, attempt: { bestScore: { lt: COLUMN_CARDS } } },
    _count: true,
  });
  return new Map(groups.map(({ playerId, _count }) => [playerId, _count]));
}

async function findRace(db: Db, where: Prisma.RaceWhereInput): Promise<Race | undefined> {
  const row = await db.race.findFirst({
    where,
    orderBy: { number: 'desc' },
    include: {
      room: { select: { code: true } },
      deal: { select: { level: true, perfect: true } },
      seats: {
        orderBy: { lane: 'asc' },
        include: { player: { select: { name: true } }, attempt: true },
      },
    },
  });
  if (!row) return undefined;
  const { room, deal, seats, ...race } = row;
  return {
    ...race,
    roomCode: room.code,
    level: deal.level as Level,
    perfect: deal.perfect,
    seats: seats.map(({ playerId, player, attempt, place }) => ({
      playerId,
      name: player.name,
      attemptId: attempt.id,
      left: attempt.cardsLeft,
      best: attempt.bestScore,
      timeMs: attempt.bestMs,
      seq: attempt.seq,
      final: attempt.finalAt !== null,
      place,
    })),
  };
}
