import type { Placing } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { readPlacings, readStandings, type Standing } from '../leaderboards';
import type { PlayerData } from '../players';
import { copyResult, findDays } from './entry-store';
import { updateStandings } from './posting';
import { findStreakDays, setStreakDay } from './streak-store';

/** Standings follow from entries, so this covers them too. */
export const dailyData: PlayerData = {
  async merge(tx, { fromId, toId, clashes }) {
    const days = await findDays(tx, fromId);
    for (const { keptId, displacedId } of clashes) {
      const displaced = await tx.entry.findUnique({ where: { attemptId: displacedId } });
      if (!displaced) continue;
      await tx.entry.delete({ where: { attemptId: displacedId } });
      // Post the attempt that is kept now, or the day would drop out of the streak.
      if (displaced.score !== null) await copyResult(tx, keptId);
    }
    await tx.entry.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    const keptDays = (await findStreakDays(tx, toId)).flatMap(({ day, kept }) => (kept ? day : []));
    for (const own of await findStreakDays(tx, fromId)) {
      if (!keptDays.includes(own.day)) await setStreakDay(tx, { ...own, playerId: toId });
    }
    await tx.streakDay.deleteMany({ where: { playerId: fromId } });
    await updateStandings(tx, [fromId, toId], days);
  },

  async erase(tx, playerId) {
    const days = await findDays(tx, playerId);
    await tx.entry.deleteMany({ where: { playerId } });
    await tx.streakDay.deleteMany({ where: { playerId } });
    await updateStandings(tx, [playerId], days);
  },

  async export(db, playerId) {
    const [rows, placings] = await readPlaced(db, playerId);
    const standings = rows.map(({ key, holes, score }) => ({
      board: key,
      holes,
      score,
      ...placings.get(key),
    }));
    return { standings };
  },

  /** An attempt is on its hole's leaderboard and on the clean one. The first gives its place. */
  async places(db, playerId) {
    const [rows, placings] = await readPlaced(db, playerId);
    return rows.flatMap(({ key, attemptId }) =>
      attemptId && !key.endsWith(' clean') ? [[attemptId, placings.get(key)?.place ?? null]] : [],
    );
  },
};

async function readPlaced(db: Db, playerId: string): Promise<[Standing[], Map<string, Placing>]> {
  const rows = await readStandings(db, playerId);
  const keys = rows.map(({ key }) => key);
  return [rows, await readPlacings(db, playerId, keys)];
}
