// What a ban does to ratings. All of it needs the players of the races locked.
import { QUEUE_RULES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { RatedSeat } from '../../platform/db/generated/client';
import { afterRace, NEW_PLAYER } from './glicko';
import { findRatings, replaceRatings } from './store';

/** A ban reaches this far back. Older losses have been worked off in later races. */
const RECENT_MS = 30 * 86_400_000;

/** Those of a player's seats that a ban voids, or has voided. */
function seatsAtStake(playerId: string, now: Date) {
  const OR = [{ voided: true }, { ratedAt: null }, { ratedAt: { gte: after(now, -RECENT_MS) } }];
  return { playerId, OR };
}

/** Whom to lock, beside the player, before `voidRatedRaces`. */
export async function findRecentRivals(db: Db, playerId: string, now: Date): Promise<string[]> {
  const where = { race: { ratedSeats: { some: seatsAtStake(playerId, now) } } };
  const seats = await db.ratedSeat.findMany({ where, distinct: 'playerId' });
  return seats.flatMap((seat) => seat.playerId ?? []);
}

/** Gives a player's recent rivals back what they lost to them, or takes it away again. */
export async function voidRatedRaces(
  tx: Db,
  playerId: string,
  voided: boolean,
  now: Date,
): Promise<void> {
  const seats = await tx.ratedSeat.updateManyAndReturn({
    where: seatsAtStake(playerId, now),
    data: { voided },
  });
  const owed = await settleRefunds(
    tx,
    seats.map(({ raceId }) => raceId),
  );
  // The player's own row is rewritten too, which takes it off the rating board or puts it back.
  const playerIds = [...new Set([playerId, ...owed.keys()])];
  const ratings = [...(await findRatings(tx, playerIds)).values()];
  const repaid = ratings.map((one) => ({
    ...one,
    rating: one.rating + (owed.get(one.playerId) ?? 0),
  }));
  await replaceRatings(tx, playerIds, repaid, now, voided ? playerId : undefined);
}

/** Stores each seat's refund in some races, and gives what that adds to each player's rating. */
export async function settleRefunds(tx: Db, raceIds: string[]): Promise<Map<string, number>> {
  const rows = await tx.ratedSeat.findMany({
    where: { raceId: { in: raceIds } },
    include: { seat: { select: { place: true } } },
  });
  const seats = rows.map(({ seat, ...row }) => ({
    ...row,
    place: seat.place ?? QUEUE_RULES.mostRacers,
  }));
  const owed = new Map<string, number>();
  for (const seat of seats) {
    const { attemptId, playerId } = seat;
    // It has no rating to add to: the race is not rated yet, or a merge has dropped that rating.
    if (playerId === null || seat.ratingLeft === null) continue;
    const refund = refundOf(
      seat,
      seats.filter((other) => other.raceId === seat.raceId && other !== seat),
    );
    if (refund === seat.refund) continue;
    await tx.ratedSeat.updateMany({ where: { attemptId }, data: { refund } });
    owed.set(playerId, (owed.get(playerId) ?? 0) + refund - seat.refund);
  }
  return owed;
}

type PlacedSeat = RatedSeat & { readonly place: number };

/** How much better a race would have left a player without its voided seats. A gain is kept. */
function refundOf(seat: PlacedSeat, rivals: readonly PlacedSeat[]): number {
  const honest = rivals.filter(({ voided }) => !voided);
  if (seat.voided || honest.length === rivals.length) return 0;
  const skill = { ...NEW_PLAYER, rating: seat.rating, deviation: seat.deviation };
  const gain = honest.length > 0 ? afterRace(skill, seat.place, honest).rating - seat.rating : 0;
  return Math.max(0, Math.round(gain) - (seat.change ?? 0));
}
