import type { BotStrength } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { RaceConsumer } from '../races';

export interface Turn {
  readonly attemptId: string;
  readonly strength: BotStrength;
  readonly dueAt: Date;
  /** The actions that it has in mind. They hold only while its log has the length `seq`. */
  readonly plan: string;
  readonly seq: number;
}

export async function insertTurns(db: Db, data: Omit<Turn, 'plan' | 'seq'>[]): Promise<void> {
  if (data.length > 0) await db.botTurn.createMany({ data });
}

/** Takes some turns that are due by putting them off, so that no other node takes them too. */
export function claimTurns(db: Db, now: Date, until: Date, count: number): Promise<Turn[]> {
  // Raw SQL: a lock.
  return db.$queryRaw`
    WITH due AS MATERIALIZED (
      SELECT "attemptId" FROM bot_turn WHERE "dueAt" <= ${now}
      ORDER BY "dueAt" LIMIT ${count} FOR UPDATE SKIP LOCKED
    )
    UPDATE bot_turn SET "dueAt" = ${until} FROM due
    WHERE bot_turn."attemptId" = due."attemptId" RETURNING bot_turn.*`;
}

export async function updateTurn(db: Db, { attemptId, dueAt, plan, seq }: Turn): Promise<void> {
  await db.botTurn.updateMany({ where: { attemptId }, data: { dueAt, plan, seq } });
}

export async function deleteTurn(db: Db, attemptId: string): Promise<void> {
  await db.botTurn.deleteMany({ where: { attemptId } });
}

export async function findNextTurn(db: Db): Promise<Date | null> {
  return (await db.botTurn.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

/** Drops the turns that were still to come when a race ended. */
export const dropTurns: RaceConsumer = async (tx, raceIds) => {
  await tx.botTurn.deleteMany({ where: { attempt: { contestId: { in: raceIds } } } });
};
