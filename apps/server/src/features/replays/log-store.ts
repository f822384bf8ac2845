import type { TimedLog } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

export async function readTimedLog(db: Db, attemptId: string, startedAt: Date): Promise<TimedLog> {
  const batches = await db.batch.findMany({
    where: { attemptId },
    orderBy: { seq: 'asc' },
    select: { actions: true, at: true },
  });
  let time = 0;
  const times = batches.flatMap(({ actions, at }) => {
    // Two nodes' clocks may differ a little.
    time = Math.max(time, at.getTime() - startedAt.getTime());
    return Array<number>(actions.length).fill(time);
  });
  return { actions: batches.map(({ actions }) => actions).join(''), times };
}
