import type { BotStrength } from '@under-par/protocol';

import type { Database, Db } from '../../platform/db/database';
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

// Raw SQL: locks, on a hot path. These skip the shared pool, so that a crowd makes no bot late.
const CLAIM = {
  name: 'claim-turns',
  text: `
    UPDATE bot_turn SET "dueAt" = $2 WHERE "attemptId" = ANY(ARRAY(
      SELECT "attemptId" FROM bot_turn WHERE "dueAt" <= $1
      ORDER BY "dueAt" LIMIT $3 FOR UPDATE SKIP LOCKED
    ))
    RETURNING "attemptId", strength, "dueAt", plan, seq`,
};
const SAVE = {
  name: 'save-turns',
  text: `
    WITH ended AS (
      DELETE FROM bot_turn WHERE "attemptId" = ANY(ARRAY(
        SELECT "attemptId" FROM bot_turn WHERE "attemptId" = ANY($2) FOR UPDATE SKIP LOCKED
      ))
    ), given AS (
      SELECT given.* FROM json_populate_recordset(NULL::bot_turn, $1::text::json) given, LATERAL (
        SELECT FROM bot_turn WHERE "attemptId" = given."attemptId" LIMIT 1 FOR UPDATE SKIP LOCKED
      ) held
    )
    UPDATE bot_turn SET "dueAt" = given."dueAt", plan = given.plan, seq = given.seq
    FROM given WHERE bot_turn."attemptId" = given."attemptId"`,
};

/** Takes some turns that are due by putting them off, so that no other node takes them too. */
export function claimTurns(db: Database, now: Date, until: Date, count: number): Promise<Turn[]> {
  return db.preparedQuery(CLAIM, [now.toISOString(), until.toISOString(), count]);
}

/** It passes over a turn that is being dropped, and so cannot deadlock with `dropTurns`. */
export async function saveTurns(
  db: Database,
  following: readonly Turn[],
  endedIds: readonly string[],
): Promise<void> {
  await db.preparedQuery(SAVE, [JSON.stringify(following), endedIds]);
}

export async function findNextTurn(db: Db): Promise<Date | null> {
  return (await db.botTurn.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

/** Drops the turns that were still to come when a race ended. */
export const dropTurns: RaceConsumer = async (tx, raceIds) => {
  await tx.botTurn.deleteMany({ where: { attempt: { contestId: { in: raceIds } } } });
};
