import type { Placing } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { readPlacings, readStandings, type Standing } from '../leaderboards';
import type { PlayerData } from '../players';
import { copyResult, findDays } from './entry-store';
import { updateStandings } from './posting';

export interface DailyExport {
  /** Their row on each daily, weekly and all-time leaderboard. */
  readonly standings: readonly (Partial<Placing> & {
    board: string;
    holes: number;
    score: number;
  })[];
}

/** Standings follow from entries, so this covers them too. */
export const dailyData: PlayerData<DailyExport> = {
  async merge(tx, { fromId, toId, clashes }) {
    const days = await findDays(tx, fromId);
    for (const { keptId, displacedId } of clashes) {
      const displaced = await tx.entry.findUnique({ where: { attemptId: displacedId } });
      if (!displaced) continue;
      await tx.entry.delete({ where: { attemptId: displacedId } });
      // The attempt that is kept may have posted nothing yet, and the day would then leave the streak.
      if (displaced.score !== null) await copyResult(tx, keptId);
    }
    await tx.entry.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    await updateStandings(tx, [fromId, toId], days);
  },

  async erase(tx, playerId) {
    const days = await findDays(tx, playerId);
    await tx.entry.deleteMany({ where: { playerId } });
    await updateStandings(tx, [playerId], days);
  },

  export: async (db, playerId) => ({
    standings: (await readPlaced(db, playerId)).map(({ key, holes, score, placing }) => ({
      ...{ board: key, holes, score },
      ...placing,
    })),
  }),

  /** An attempt stands on its hole's leaderboard and on the clean one. This is its place on the first. */
  places: async (db, playerId) =>
    (await readPlaced(db, playerId)).flatMap(({ key, attemptId, placing }) =>
      attemptId && placing && !key.endsWith(' clean') ? [[attemptId, placing.place] as const] : [],
    ),
};

async function readPlaced(
  db: Db,
  playerId: string,
): Promise<(Standing & { placing: Placing | undefined })[]> {
  const standings = await readStandings(db, playerId);
  const placings = await readPlacings(
    db,
    playerId,
    standings.map(({ key }) => key),
  );
  return standings.map((standing) => ({ ...standing, placing: placings.get(standing.key) }));
}
