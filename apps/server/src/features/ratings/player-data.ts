import type { PlayerData } from '../players';
import { findRatedRaces, findRatings, replaceRatings, withRivals } from './store';

export const ratingData: PlayerData = {
  /**
   * The rating that rests on more races stays, so that a fresh guest cannot wipe out losses. The
   * other's races that are still under way go with it, so that a guest cannot bring only wins.
   */
  async merge(tx, { fromId, toId, now }) {
    const ratings = await findRatings(tx, [fromId, toId]);
    const racesOf = async (playerId: string): Promise<number> =>
      (ratings.get(playerId)?.races ?? 0) +
      (await tx.ratedSeat.count({ where: { playerId, ratedAt: null } }));
    const isGuestsKept = (await racesOf(fromId)) > (await racesOf(toId));
    const kept = ratings.get(isGuestsKept ? fromId : toId);
    const dropped = { playerId: isGuestsKept ? toId : fromId };
    await tx.ratedSeat.updateMany({
      where: { ...dropped, ratedAt: null },
      data: { playerId: null },
    });
    await tx.ratedSeat.updateMany({ where: dropped, data: { ratingLeft: null } });
    await tx.ratedSeat.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    // The two may have raced each other, which is now no meeting.
    const merged = kept ? await withRivals(tx, [{ ...kept, playerId: toId, rivals: 0 }]) : [];
    await replaceRatings(tx, [fromId, toId], merged, now);
  },

  async erase(tx, playerId, now) {
    await tx.ratedSeat.updateMany({ where: { playerId }, data: { playerId: null } });
    await replaceRatings(tx, [playerId], [], now);
  },

  export: async (db, playerId) => ({
    rating: await db.rating.findUnique({
      where: { playerId },
      select: { rating: true, deviation: true, volatility: true, races: true, ratedAt: true },
    }),
    ratedRaces: await findRatedRaces(db, playerId),
  }),
};
