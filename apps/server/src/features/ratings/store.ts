import {
  QUEUE_RULES,
  type RatedRace,
  type RatingChange,
  RIVALS_TO_BE_LISTED,
} from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { rowsFor } from '../../platform/db/rows';
import { setStandings } from '../leaderboards';
import type { StartedRace } from '../races';
import { isProvisional, type Rival } from './glicko';
import { BOARD_KEY, listedUntil, type Rating, skillAt, standingOf } from './rating';

/** By player. Those who have never been rated are left out. */
export async function findRatings(db: Db, playerIds: string[]): Promise<Map<string, Rating>> {
  const rows = await db.rating.findMany({ where: { playerId: { in: playerIds } } });
  return new Map(rows.map((row) => [row.playerId, row]));
}

/** Makes these the only ratings of some locked players, and keeps the rating board in step. */
export async function replaceRatings(
  tx: Db,
  playerIds: string[],
  ratings: readonly Rating[],
  now: Date,
  bannedId?: string,
): Promise<void> {
  const data = ratings.map((rating) => ({ ...rating, listedUntil: listedUntil(rating, now) }));
  await tx.rating.deleteMany({ where: { playerId: { in: playerIds } } });
  // Raw SQL: a hot path.
  if (data.length > 0) await tx.$executeRaw`INSERT INTO rating ${rowsFor('rating', data)}`;
  const listed = data.filter((row) => row.listedUntil !== null && row.playerId !== bannedId);
  const rowsOf = (id: string) => listed.filter(({ playerId }) => playerId === id).map(standingOf);
  await setStandings(tx, [BOARD_KEY], new Map(playerIds.map((id) => [id, rowsOf(id)])));
}

/** Some of those on the rating board whom idleness has made provisional. */
export async function findLapsed(db: Db, now: Date, take: number): Promise<string[]> {
  const rows = await db.rating.findMany({ where: { listedUntil: { lte: now } }, take });
  return rows.map(({ playerId }) => playerId);
}

/** Makes a race a rated one, and notes the ratings that its racers bring to it. */
export async function insertRatedSeats(tx: Db, race: StartedRace, now: Date): Promise<void> {
  const ratings = await findRatings(
    tx,
    race.seats.map(({ playerId }) => playerId),
  );
  const rows = race.seats.map(({ attemptId, playerId }) => {
    const { rating, deviation } = skillAt(ratings.get(playerId), now);
    return { attemptId, playerId, raceId: race.id, rating, deviation };
  });
  // Raw SQL: a hot path.
  await tx.$executeRaw`INSERT INTO rated_seat ${rowsFor('rated_seat', rows)}`;
}

export interface RatedSeat extends Rival {
  readonly attemptId: string;
  readonly raceId: string;
  /** Null if its player has been deleted, or a merge has dropped their rating. */
  readonly playerId: string | null;
  readonly place: number;
  readonly voided: boolean;
  readonly settledAt: Date;
  readonly channel: string | null;
}

/** The seats of those of these settled races that are rated, the earliest race first. */
export function findSeatsToRate(db: Db, raceIds: string[]): Promise<RatedSeat[]> {
  // A seat that a merge has displaced has no place, and is rated as last.
  const last = QUEUE_RULES.mostRacers;
  // Raw SQL: a hot path, since every race that settles is looked up here.
  return db.$queryRaw`
    SELECT "attemptId", own."raceId", own."playerId", rating, deviation, voided,
      coalesce(place, ${last}) AS place, "settledAt", channel
    FROM rated_seat own JOIN seat USING ("attemptId") JOIN race ON race.id = own."raceId"
    WHERE own."raceId" = ANY(${raceIds}) ORDER BY "settledAt", own."raceId", lane`;
}

export interface SeatChange {
  readonly attemptId: string;
  readonly change: number;
  readonly ratingLeft: number;
  readonly ratedAt: Date;
}

export async function saveChanges(tx: Db, changes: readonly SeatChange[]): Promise<void> {
  // Raw SQL: each row gets values of its own.
  await tx.$executeRaw`
    UPDATE rated_seat
    SET change = given.change, "ratingLeft" = given."ratingLeft", "ratedAt" = given."ratedAt"
    FROM json_populate_recordset(NULL::rated_seat, ${JSON.stringify(changes)}::json) given
    WHERE rated_seat."attemptId" = given."attemptId"`;
}

/** These ratings, with the rivals counted afresh for those who had too few for the board. */
export async function withRivals(db: Db, ratings: readonly Rating[]): Promise<Rating[]> {
  const ids = ratings.flatMap((one) => (one.rivals < RIVALS_TO_BE_LISTED ? one.playerId : []));
  if (ids.length === 0) return [...ratings];
  // Raw SQL: it joins a table to itself.
  const rows = await db.$queryRaw<{ playerId: string; rivals: number }[]>`
    SELECT own."playerId", count(DISTINCT other."playerId")::int AS rivals
    FROM rated_seat own JOIN rated_seat other USING ("raceId")
    WHERE own."playerId" = ANY(${ids}) AND own."ratedAt" IS NOT NULL
      AND other."playerId" <> own."playerId"
    GROUP BY own."playerId"`;
  const counts = new Map(rows.map(({ playerId, rivals }) => [playerId, rivals]));
  return ratings.map((one) => ({ ...one, rivals: counts.get(one.playerId) ?? one.rivals }));
}

/** By attempt. It is empty for a race that is not rated. */
export async function findChanges(db: Db, raceId: string): Promise<Map<string, RatingChange>> {
  const seats = await db.ratedSeat.findMany({ where: { raceId } });
  return new Map(
    seats.map((seat) => {
      const { attemptId, change, ratingLeft } = seat;
      // An earlier race may have been rated since this one began.
      const before = ratingLeft === null ? Math.round(seat.rating) : ratingLeft - (change ?? 0);
      return [attemptId, { before, provisional: isProvisional(seat), change }];
    }),
  );
}

/** A player's rated races, the latest first. */
export async function findRatedRaces(
  db: Db,
  playerId: string,
  { take, hidden }: { take?: number; hidden?: false } = {},
): Promise<RatedRace[]> {
  const seats = await db.ratedSeat.findMany({
    where: { playerId, ratedAt: { not: null }, seat: { attempt: { hidden } } },
    orderBy: { ratedAt: 'desc' },
    take,
    include: {
      seat: { select: { place: true, attempt: { select: { bestScore: true } } } },
      race: { select: { seats: { select: { lane: true } } } },
    },
  });
  return seats.map(({ raceId, ratedAt, change, refund, ratingLeft, seat, race }) => ({
    raceId,
    endedAt: ratedAt?.toISOString() ?? '',
    place: seat.place,
    racers: race.seats.length,
    score: seat.attempt.bestScore,
    change: change ?? 0,
    refund,
    rating: ratingLeft,
  }));
}
