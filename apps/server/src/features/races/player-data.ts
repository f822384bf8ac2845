import { latest } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { forfeitSeat, updateRace } from './store';

export interface RacesExport {
  readonly seats: readonly {
    readonly attemptId: string;
    readonly raceId: string;
    readonly format: string;
    readonly startsAt: Date;
    readonly place: number | null;
  }[];
}

export const raceData: PlayerData<RacesExport> = {
  async lock(tx, playerIds) {
    // Raw SQL: a lock.
    await tx.$executeRaw`
      SELECT FROM race
      WHERE "settledAt" IS NULL AND id IN (SELECT "raceId" FROM seat WHERE "playerId" = ANY(${playerIds}))
      ORDER BY id FOR NO KEY UPDATE`;
  },

  async merge(tx, { fromId, toId, clashes, now }) {
    await tx.seat.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    await makeDue(
      tx,
      clashes.map(({ contestId }) => contestId),
      now,
    );
  },

  /** Their seats stay, for the others' sake. They forfeit any race that is under way. */
  async erase(tx, playerId, now) {
    const race = { settledAt: null, endsAt: { gt: now } };
    const seats = await tx.seat.findMany({ where: { playerId, race } });
    for (const seat of seats) await forfeitSeat(tx, seat, 'left');
    await makeDue(
      tx,
      seats.map(({ raceId }) => raceId),
      now,
    );
  },

  async export(db, playerId) {
    const seats = await db.seat.findMany({
      where: { playerId },
      orderBy: { race: { startsAt: 'asc' } },
      include: { race: { select: { format: true, startsAt: true } } },
    });
    return {
      seats: seats.map(({ attemptId, raceId, race, place }) => ({
        attemptId,
        raceId,
        ...race,
        place,
      })),
    };
  },

  async places(db, playerId) {
    const seats = await db.seat.findMany({ where: { playerId } });
    return seats.map(({ attemptId, place }) => [attemptId, place]);
  },
};

/** Has a sweep look at races that have lost a racer, since they may now have nobody to wait for. */
async function makeDue(tx: Db, ids: string[], now: Date): Promise<void> {
  for (const race of await tx.race.findMany({ where: { id: { in: ids }, settledAt: null } })) {
    await updateRace(tx, race.id, { dueAt: latest(race.startsAt, now) });
  }
}
