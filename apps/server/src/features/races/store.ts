import { randomUUID } from 'node:crypto';

import type { Level } from '@under-par/engine';
import { goalOf, type RaceEnding, type RaceFormat } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import {
  type Attempt,
  type Deal as DealRow,
  Prisma,
  type Race as RaceRow,
  type Seat as SeatRow,
} from '../../platform/db/generated/client';
import { rowsFor, withDates } from '../../platform/db/rows';
import { beginAttempts } from '../attempts';
import { dealFromRow } from '../deals';
import type { Race, Seat } from './race';

/** What a room notes on the races that it starts. Nothing here reads it. */
export type RoomNumbering = Pick<RaceRow, 'roomId' | 'number' | 'evening' | 'leg' | 'matchLength'>;

export interface NewSeat {
  readonly playerId: string;
  /** They are away at the start. */
  readonly absent?: boolean;
  /** They missed the race before this one too. */
  readonly absentBefore?: boolean | undefined;
}

type NewRace = Pick<
  Race,
  'channel' | 'format' | 'capSeconds' | 'undo' | 'dealId' | 'startsAt' | 'endsAt'
>;

export async function insertRace(db: Db, race: NewRace & Partial<RoomNumbering>): Promise<string> {
  const data = { ...race, dueAt: race.startsAt };
  return (await db.race.create({ data, select: { id: true } })).id;
}

/** Seats players in the next lanes, each with an attempt that begins at "go". */
export async function insertSeats(
  db: Db,
  race: NewRace & Pick<Race, 'id' | 'perfect' | 'seats'>,
  players: readonly NewSeat[],
): Promise<Pick<Seat, 'attemptId' | 'playerId'>[]> {
  const terms = {
    contest: 'race',
    contestId: race.id,
    channel: race.channel,
    dealId: race.dealId,
    goal: goalOf(race.format, race.perfect),
    undo: race.undo,
    startedAt: race.startsAt,
    closesAt: race.endsAt,
    opensAt: race.endsAt,
  } as const;
  const firstLane = (race.seats.at(-1)?.lane ?? -1) + 1;
  const seats = players.map(({ playerId, absent = false, absentBefore = false }, index) => ({
    playerId,
    absent,
    absentBefore,
    attemptId: randomUUID(),
    raceId: race.id,
    lane: firstLane + index,
  }));
  const attempts = seats.map(({ attemptId: id, playerId }) => ({ id, playerId }));
  await beginAttempts(db, terms, attempts);
  // Raw SQL: a hot path.
  await db.$executeRaw`INSERT INTO seat ${rowsFor('seat', seats)}`;
  return seats;
}

/** The row `race` with its deal and seats, for `raceFromJson`. */
export const RACE_JSON = Prisma.sql`json_build_object(
  'row', race,
  'deal', (SELECT deal FROM deal WHERE id = race."dealId"),
  'seats', ARRAY(
    SELECT json_build_object('seat', seat, 'attempt', attempt, 'name', name, 'bot', bot)
    FROM seat,
      LATERAL (SELECT * FROM attempt WHERE id = "attemptId" LIMIT 1) attempt,
      LATERAL (SELECT name, bot FROM player WHERE id = seat."playerId" LIMIT 1) player
    WHERE "raceId" = race.id AND NOT superseded ORDER BY lane
  )
)`;

export interface RaceJson {
  readonly row: RaceRow;
  readonly deal: DealRow;
  readonly seats: readonly { seat: SeatRow; attempt: Attempt; name: string; bot: boolean }[];
}

export async function getRace(db: Db, id: string): Promise<Race> {
  // Raw SQL: a hot path. The client maps nested rows slowly, so they come as one text.
  const [found] = await db.$queryRaw<{ json: string }[]>`
    SELECT ${RACE_JSON}::text AS json FROM race WHERE id = ${id}`;
  if (!found) throw new Error(`There is no race ${id}`);
  return raceFromJson(JSON.parse(found.json) as RaceJson);
}

export function raceFromJson({ row, deal, seats }: RaceJson): Race & RoomNumbering {
  return Object.assign(withDates(row), {
    format: row.format as RaceFormat,
    endedBy: row.endedBy as RaceEnding | null,
    deal: dealFromRow(deal),
    level: deal.level as Level | null,
    perfect: deal.perfect,
    seats: seats.map(seatFromJson),
  });
}

function seatFromJson({ seat, attempt: row, name, bot }: RaceJson['seats'][number]): Seat {
  const attempt = withDates(row);
  const absent = seat.absent && attempt.seq === 0;
  return Object.assign(seat, {
    name,
    bot,
    attempt,
    left: attempt.cardsLeft,
    best: attempt.bestScore,
    timeMs: attempt.bestMs,
    finalAt: attempt.finalAt,
    hidden: attempt.hidden,
    absent,
    absentAgain: absent && seat.absentBefore,
    exit: seat.exit as Seat['exit'],
  });
}

/** Every write to a race, and every write that makes one of its attempts final, locks it first. */
export async function lockRace(tx: Db, id: string): Promise<void> {
  // Raw SQL: a lock.
  await tx.$executeRaw`SELECT FROM race WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** Locks a race that has work due, and that no other node is working on. */
export async function lockDueRace(tx: Db, now: Date): Promise<Race | undefined> {
  // Raw SQL: a lock.
  const [due] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM race WHERE "dueAt" <= ${now} ORDER BY "dueAt" LIMIT 1
    FOR NO KEY UPDATE SKIP LOCKED`;
  return due && getRace(tx, due.id);
}

export async function findNextDue(db: Db): Promise<Date | null> {
  return (await db.race.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

export async function updateRace(
  db: Db,
  id: string,
  data: Partial<Pick<Race, 'channel' | 'endsAt' | 'dueAt' | 'settledAt' | 'endedBy'>>,
): Promise<void> {
  await db.race.updateMany({ where: { id }, data });
}

export async function updateSeat(
  db: Db,
  attemptId: string,
  data: Partial<Pick<Seat, 'absent' | 'exit'>>,
): Promise<void> {
  await db.seat.updateMany({ where: { attemptId }, data });
}

/** Gives seats their places, by attempt. A place that has been given stands. */
export async function setPlaces(db: Db, places: ReadonlyMap<string, number>): Promise<void> {
  if (places.size === 0) return;
  // Raw SQL: each row gets a value of its own.
  await db.$executeRaw`
    UPDATE seat SET place = given.place
    FROM unnest(${[...places.keys()]}::text[], ${[...places.values()]}::int[]) given(id, place)
    WHERE seat."attemptId" = given.id AND seat.place IS NULL`;
}

/** Takes a seat's place away. Those who cleared after it move up. */
export async function forfeitSeat(
  tx: Db,
  { raceId, attemptId, place }: Pick<Seat, 'raceId' | 'attemptId' | 'place'>,
  exit: 'left' | 'removed',
): Promise<void> {
  await tx.seat.updateMany({ where: { attemptId }, data: { exit, place: null } });
  if (place === null) return;
  const behind = { raceId, place: { gt: place } };
  await tx.seat.updateMany({ where: behind, data: { place: { decrement: 1 } } });
}

/** Whether a player has a seat in a race, and can still move there. */
export async function isPlayingIn(
  db: Db,
  raceId: string,
  playerId: string,
  now: Date,
): Promise<boolean> {
  const where = { contestId: raceId, playerId, finalAt: null, closesAt: { gt: now } };
  return (await db.attempt.count({ where })) > 0;
}
