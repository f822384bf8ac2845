import type { PlayerData } from '../players';
import { findRatedRaces, findRatings, replaceRatings, withRivals } from './store';

export const ratingData: PlayerData = {
  /** The rating that rests on more races stays, so that a fresh guest cannot wipe out losses. */
  async merge(tx, { fromId, toId, now }) {
    const ratings = await findRatings(tx, [fromId, toId]);
    const [guest, own] = [ratings.get(fromId), ratings.get(toId)];
    const kept = guest && guest.races > (own?.races ?? 0) ? guest : own;
    const droppedId = kept === guest ? toId : fromId;
    await tx.ratedSeat.updateMany({ where: { playerId: droppedId }, data: { ratingLeft: null } });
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
