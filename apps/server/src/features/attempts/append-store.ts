import type { Database, Db } from '../../platform/db/database';
import type { StoredAttempt } from './attempt';
import { stateColumns } from './store';

/** A batch, and the attempt that it leads to. */
export interface Append {
  readonly attempt: StoredAttempt;
  readonly actions: string;
  readonly at: Date;
}

/** What can change in an attempt's row without failing the write, and so is read back. */
export type Appended = Pick<StoredAttempt, 'channel'>;

/**
 * Raw SQL: the compare-and-set, for many rows. An attempt is advanced and its batch logged only if
 * it is still this player's, at this number, and open. Of two batches for it, one is taken.
 *
 * The two limits drop no row. They make the planner use the primary key, whatever its statistics.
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
    RETURNING held.index, held.id, held."seqBefore", held.actions, held.at, attempt.channel
  ), logged AS (
    INSERT INTO batch ("attemptId", seq, actions, at)
    SELECT id, "seqBefore", actions, at FROM advanced
  )
  SELECT index, channel FROM advanced`;

const APPEND_ONE = appendSql('');
const APPEND_GROUP = { name: 'append-group', text: appendSql('SKIP LOCKED') };

/** Saves one batch, waiting for its row if need be. Gives nothing if it did not. */
export async function appendBatch(db: Db, append: Append): Promise<Appended | undefined> {
  return (await db.$queryRawUnsafe<Appended[]>(APPEND_ONE, ...valuesOf([append])))[0];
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
    finalAt: finalAt?.toISOString(),
    ...stateColumns(state),
  }));
  return [JSON.stringify(rows), rows.length];
}
