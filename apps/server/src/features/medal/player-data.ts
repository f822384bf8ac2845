import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { updateStandings } from './posting';
import { totalsOf } from './standings';
import { findJudged } from './store';

export const medalData: PlayerData = {
  async merge(tx, { fromId, toId, clashes }) {
    const days = await findDays(tx, fromId);
    const displacedIds = clashes.map(({ displacedId }) => displacedId);
    await tx.medalEntry.deleteMany({ where: { attemptId: { in: displacedIds } } });
    await tx.medalEntry.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    await updateStandings(tx, [fromId, toId], days);
  },

  async erase(tx, playerId) {
    const days = await findDays(tx, playerId);
    await tx.medalEntry.deleteMany({ where: { playerId } });
    await updateStandings(tx, [playerId], days);
  },

  async export(db, playerId) {
    const medals = (await findJudged(db, { playerIds: [playerId] })).map((medal) => {
      const { score, lost, luck } = totalsOf([medal]);
      return { day: medal.day, attemptId: medal.attemptId, score, lost, luck };
    });
    return { medals };
  },
};

async function findDays(db: Db, playerId: string): Promise<Day[]> {
  const entries = await db.medalEntry.findMany({ where: { playerId }, select: { day: true } });
  return entries.map(({ day }) => day);
}
