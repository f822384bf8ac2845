import { latest } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { forfeitSeat, updateRace } from './store';

export const raceData: PlayerData = {
  async lock(tx, playerIds) {
    // Raw SQL: a lock.
    await tx.$executeRaw`
      SELECT FROM race
      WHERE "settledAt" IS NULL AND id IN (SELECT "raceId" FROM seat WHERE "playerId" = ANY(${playerIds}))
      ORDER BY id FOR NO KEY UPDATE`;
  },

  async merge(tx, { fromId, toId, clashes, now }) {
    await tx.seat.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    for (const { contestId } of clashes) await makeDue(tx, contestId, now);
  },

  /** Their seats stay, for the others' sake. They forfeit any race that is under way. */
  async erase(tx, playerId, now) {
    const race = { settledAt: null, endsAt: { gt: now } };
    const seats = await tx.seat.findMany({ where: { playerId, race } });
    for (const seat of seats) {
      await forfeitSeat(tx, seat, 'left');
      await makeDue(tx, seat.raceId, now);
    }
  },

  async export(db, playerId) {
    const select = { format: true, startsAt: true };
    const seats = await db.seat.findMany({
      where: { playerId },
      orderBy: { race: { startsAt: 'asc' } },
      select: { attemptId: true, raceId: true, place: true, race: { select } },
    });
    return { seats: seats.map(({ race, ...seat }) => ({ ...seat, ...race })) };
  },

  async places(db, playerId) {
    const seats = await db.seat.findMany({ where: { playerId } });
    return seats.map(({ attemptId, place }) => [attemptId, place]);
  },
};

/** Has a sweep look at a race that has lost a racer, since it may now have nobody to wait for. */
async function makeDue(tx: Db, id: string, now: Date): Promise<void> {
  const race = await tx.race.findFirst({ where: { id, settledAt: null } });
  if (race) await updateRace(tx, id, { dueAt: latest(race.startsAt, now) });
}
