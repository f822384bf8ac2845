import type { ClashView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

/** One of two attempts at a contest, of which only one can count once their players are one. */
interface Rival {
  readonly id: string;
  readonly playerId: string;
  readonly score: number;
  /** Whether it has any action. */
  readonly played: boolean;
  /** Whether it has a result on a hole's board. */
  readonly posted: boolean;
}

export interface Clash extends Pick<ClashView, 'contest' | 'day' | 'hole'> {
  readonly kept: Rival;
  readonly displaced: Rival;
}

/**
 * The contests that both players began, oldest first. An attempt with no action gives way to one
 * that was played or signed for. Otherwise the earlier start is kept, so that a second browser is
 * no second try; in a race, where all start together, the better place or result.
 */
export function findClashes(db: Db, oneId: string, otherId: string): Promise<Clash[]> {
  return db.$queryRaw`
    SELECT contest, day, hole, rivals -> 0 AS kept, rivals -> 1 AS displaced FROM (
      SELECT contest, min("startedAt") AS began, min(entry.hole) AS hole,
        coalesce(min(entry.day), to_char(min("startedAt"), 'YYYY-MM-DD')) AS day,
        json_agg(
          json_build_object('id', attempt.id, 'playerId', attempt."playerId", 'score', "bestScore",
            'played', seq > 0, 'posted', entry.score IS NOT NULL)
          ORDER BY seq = 0, seq = 0 AND entry.score IS NULL, "startedAt",
            seat.place, "bestScore", "bestMs", seat.lane, attempt.id
        ) AS rivals
      FROM attempt
      LEFT JOIN entry ON entry."attemptId" = attempt.id
      LEFT JOIN seat ON seat."attemptId" = attempt.id
      WHERE attempt."playerId" IN (${oneId}, ${otherId}) AND contest <> 'shared' AND NOT superseded
      GROUP BY contest, "contestId" HAVING count(*) > 1
    ) clash
    ORDER BY began, hole`;
}
