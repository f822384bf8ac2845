import { LEVELS, PAR } from '@under-par/engine';
import type { LevelRecord } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

/** How a player has done at the daily holes of each level. */
export async function readLevelRecords(db: Db, playerId: string): Promise<LevelRecord[]> {
  const groups = await db.entry.groupBy({
    by: ['hole', 'score', 'perfect'],
    where: { playerId, score: { not: null } },
    _count: true,
  });
  return LEVELS.map((level, index) => {
    const count = (counts: (group: (typeof groups)[number]) => boolean): number =>
      groups
        .filter((group) => group.hole === index + 1 && counts(group))
        .reduce((sum, group) => sum + group._count, 0);
    return {
      level,
      played: count(() => true),
      cleared: count(({ score }) => score !== null && score <= PAR),
      perfects: count(({ score, perfect }) => score === perfect),
    };
  });
}
