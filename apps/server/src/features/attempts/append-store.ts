import { cardsLeft } from '@under-par/engine';

import type { Database, Db } from '../../platform/db/database';
import type { StoredAttempt } from './attempt';

/** A batch, and the attempt that it leads to. */
export interface Append {
  readonly attempt: StoredAttempt;
  readonly actions: string;
  readonly at: Date;
}

/** What may have changed beside an attempt without failing its write. */
export type Appended = Pick<StoredAttempt, 'roomCode'>;

/**
 * The compare-and-set, for many rows. An attempt is advanced and its batch logged only if it is
 * still this player's, at this number, and open. Of two batches for one attempt, one is taken.
 *
 * Neither limit cuts anything. They keep the planner to the primary key, whatever its statistics.
 */
const appendSql = (whenLocked: '' | 'SKIP LOCKED'): string => `
  WITH given AS (
    SELECT * FROM json_to_recordset($1::text::json) AS given(
      index int, id text, "playerId" text, "seqBefore" int, actions text, at timestamp,
      seq int, line text, seen int, "cardsLeft" int, "finalAt" timestamp,
      "bestScore" int, "bestLine" text, "bestMs" int,
      clean boolean, "cleanScore" int, "cleanLine" text, "cleanMs" int
    ) LIMIT $2
  ), held AS (
    SELECT given.* FROM given, LATERAL (
      SELECT "playerId", seq, "finalAt", "closesAt" FROM attempt WHERE id = given.id
      LIMIT 1 FOR NO KEY UPDATE ${whenLocked}
    ) stored
    WHERE stored."playerId" = given."playerId" AND stored.seq = given."seqBefore"
      AND stored."finalAt" IS NULL AND stored."closesAt" > given.at
  ), advanced AS (
    UPDATE attempt SET
      seq = held.seq, line = held.line, seen = held.seen,
      "cardsLeft" = held."cardsLeft", "finalAt" = held."finalAt",
      "bestScore" = held."bestScore", "bestLine" = held."bestLine", "bestMs" = held."bestMs",
      clean = held.clean, "cleanScore" = held."cleanScore",
      "cleanLine" = held."cleanLine", "cleanMs" = held."cleanMs"
    FROM held WHERE attempt.id = held.id
    RETURNING held.index, held.id, held."seqBefore", held.actions, held.at, attempt."contestId"
  ), logged AS (
    INSERT INTO batch ("attemptId", seq, actions, at)
    SELECT id, "seqBefore", actions, at FROM advanced
  )
  SELECT index, (
    SELECT code FROM race JOIN room ON room.id = race."roomId" WHERE race.id = advanced."contestId"
  ) AS "roomCode" FROM advanced`;

const APPEND_ONE = appendSql('');
const APPEND_GROUP = { name: 'append-group', text: appendSql('SKIP LOCKED') };

/** Saves one batch, waiting for its row if need be. Says whether it did. */
export async function appendBatch(db: Db, append: Append): Promise<boolean> {
  return (await db.$queryRawUnsafe<unknown[]>(APPEND_ONE, ...valuesOf([append]))).length === 1;
}

/**
 * Saves many batches in one commit, and gives those that it saved by their indexes. It passes over
 * a row that a transaction holds, so it neither deadlocks with one nor keeps the rest waiting.
 */
export async function appendGroup(
  db: Database,
  appends: readonly Append[],
): Promise<Map<number, Appended>> {
  const rows = await db.preparedQuery<Appended & { index: number }>(
    APPEND_GROUP,
    valuesOf(appends),
  );
  return new Map(rows.map((row) => [row.index, row]));
}

function valuesOf(appends: readonly Append[]): [string, number] {
  const rows = appends.map(({ attempt: { id, playerId, state, finalAt }, actions, at }, index) => ({
    index,
    id,
    playerId,
    seqBefore: state.seq - actions.length,
    actions,
    at: at.toISOString(),
    seq: state.seq,
    line: state.position.line,
    seen: state.seen,
    cardsLeft: cardsLeft(state.position),
    finalAt: finalAt?.toISOString(),
    bestScore: state.best.score,
    bestLine: state.best.line,
    bestMs: state.best.timeMs,
    clean: state.clean,
    cleanScore: state.cleanBest.score,
    cleanLine: state.cleanBest.line,
    cleanMs: state.cleanBest.timeMs,
  }));
  return [JSON.stringify(rows), rows.length];
}
