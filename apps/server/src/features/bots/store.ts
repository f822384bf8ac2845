import type { BotStrength } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { rowsFor } from '../../platform/db/rows';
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
  if (data.length === 0) return;
  // Raw SQL: a hot path.
  await db.$executeRaw`INSERT INTO bot_turn ${rowsFor('bot_turn', data)}`;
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
    WHERE bot_turn."attemptId" = due."attemptId"
    RETURNING bot_turn."attemptId", strength, "dueAt", plan, seq`;
}

/** It passes over a turn that is being dropped, and so cannot deadlock with `dropTurns`. */
export async function updateTurns(db: Db, turns: readonly Turn[]): Promise<void> {
  if (turns.length === 0) return;
  // Raw SQL: each row gets values of its own.
  await db.$executeRaw`
    UPDATE bot_turn SET "dueAt" = given."dueAt", plan = given.plan, seq = given.seq
    FROM json_populate_recordset(NULL::bot_turn, ${JSON.stringify(turns)}::json) given
    WHERE bot_turn."attemptId" = given."attemptId"
      AND bot_turn."attemptId" = ANY(${unlocked(turns.map(({ attemptId }) => attemptId))})`;
}

export async function deleteTurns(db: Db, attemptIds: readonly string[]): Promise<void> {
  if (attemptIds.length === 0) return;
  // Raw SQL: a lock.
  await db.$executeRaw`DELETE FROM bot_turn WHERE "attemptId" = ANY(${unlocked(attemptIds)})`;
}

function unlocked(attemptIds: readonly string[]): Prisma.Sql {
  return Prisma.sql`ARRAY(
    SELECT "attemptId" FROM bot_turn WHERE "attemptId" = ANY(${attemptIds}) FOR UPDATE SKIP LOCKED
  )`;
}

export async function findNextTurn(db: Db): Promise<Date | null> {
  return (await db.botTurn.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

/** Drops the turns that were still to come when a race ended. */
export const dropTurns: RaceConsumer = async (tx, raceIds) => {
  await tx.botTurn.deleteMany({ where: { attempt: { contestId: { in: raceIds } } } });
};
