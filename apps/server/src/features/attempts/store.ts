import { randomUUID } from 'node:crypto';

import { type Attempt, cardsLeft, COLUMN_CARDS, playLine, unwrap } from '@under-par/engine';
import { type ContestKind, LIMITS } from '@under-par/protocol';

import type { Database, Db } from '../../platform/db/database';
import type { Attempt as Columns } from '../../platform/db/generated/client';
import { rowsFor } from '../../platform/db/rows';
import { dealFromRow, openingOf, type StoredDeal } from '../deals';
import type { StoredAttempt } from './attempt';
import type { PackedLog } from './log-store';

/** The columns that follow from an attempt's log. */
const UNPLAYED = {
  seq: 0,
  line: '',
  seen: 0,
  cardsLeft: COLUMN_CARDS,
  bestScore: COLUMN_CARDS,
  bestLine: '',
  bestMs: 0,
  clean: true,
  cleanScore: COLUMN_CARDS,
  cleanLine: '',
  cleanMs: 0,
};

type StateColumns = Pick<Columns, keyof typeof UNPLAYED>;

export function stateColumns(state: Attempt): StateColumns {
  const { seq, seen, clean, position, best, cleanBest } = state;
  return {
    seq,
    line: position.line,
    seen,
    cardsLeft: cardsLeft(position),
    bestScore: best.score,
    bestLine: best.line,
    bestMs: best.timeMs,
    clean,
    cleanScore: cleanBest.score,
    cleanLine: cleanBest.line,
    cleanMs: cleanBest.timeMs,
  };
}

export type AttemptRow = StateColumns & Pick<Columns, Exclude<keyof StoredAttempt, 'state'>>;

export function attemptFromRow(
  row: AttemptRow,
  deal: Pick<StoredDeal, 'rules' | 'board'>,
): StoredAttempt {
  const { id, playerId, contestId, channel, goal, undo, startedAt, closesAt, finalAt } = row;
  return {
    id,
    playerId,
    contest: row.contest as ContestKind,
    contestId,
    channel,
    goal,
    undo,
    startedAt,
    closesAt,
    finalAt,
    state: {
      position: unwrap(playLine(openingOf(deal), row.line)),
      seq: row.seq,
      seen: row.seen,
      best: { score: row.bestScore, line: row.bestLine, timeMs: row.bestMs },
      cleanBest: { score: row.cleanScore, line: row.cleanLine, timeMs: row.cleanMs },
      clean: row.clean,
    },
  };
}

export async function findAttempt(db: Db, id: string): Promise<StoredAttempt | undefined> {
  const row = await db.attempt.findUnique({ where: { id }, include: { deal: true } });
  return row ? attemptFromRow(row, dealFromRow(row.deal)) : undefined;
}

// Raw SQL: a hot path, taken by every attempt after a restart. It names its columns, because a
// prepared `*` would fail once a newer node has added one.
const FIND_GROUP = {
  name: 'find-group',
  text: `
    SELECT given.number::int - 1 AS index, found.*
    FROM unnest($1::text[]) WITH ORDINALITY given(id, number), LATERAL (
      SELECT attempt.id, "playerId", contest, "contestId", channel, goal, undo, "startedAt",
        "closesAt", "finalAt", "${Object.keys(UNPLAYED).join('", "')}", rules, board
      FROM attempt JOIN deal ON deal.id = "dealId" WHERE attempt.id = given.id LIMIT 1
    ) found`,
};

/** Reads many attempts in one statement, and gives those that exist by their indexes. */
export async function findGroup(db: Database, ids: string[]): Promise<Map<number, StoredAttempt>> {
  type Found = AttemptRow & Pick<StoredDeal, 'rules' | 'board'> & { index: number };
  const rows = await db.preparedQuery<Found>(FIND_GROUP, [ids]);
  return new Map(rows.map((row) => [row.index, attemptFromRow(row, row)]));
}

/** What a contest decides about an attempt at it. */
type Terms = Pick<
  Columns,
  'dealId' | 'contestId' | 'goal' | 'undo' | 'startedAt' | 'closesAt' | 'opensAt'
> & { contest: ContestKind; channel?: string | null };

export async function beginAttempts(
  db: Db,
  terms: Terms,
  attempts: readonly { id?: string; playerId: string }[],
): Promise<void> {
  const rows = attempts.map((one) => ({ id: randomUUID(), ...one, ...terms, ...UNPLAYED }));
  // Raw SQL: a hot path.
  await db.$executeRaw`INSERT INTO attempt ${rowsFor('attempt', rows)}`;
}

/** An attempt as `beginAttempts` stores it. */
export function unplayedAttempt(
  attempt: Terms & Pick<Columns, 'id' | 'playerId'>,
  deal: Pick<StoredDeal, 'rules' | 'board'>,
): StoredAttempt {
  return attemptFromRow({ channel: null, finalAt: null, ...attempt, ...UNPLAYED }, deal);
}

/** Saves an attempt that was played elsewhere, with its log, unless it is there already. */
export async function insertPlayed(
  tx: Db,
  attempt: Terms & Pick<Columns, 'id' | 'playerId' | 'helpedAt'>,
  state: Attempt,
  log: PackedLog,
): Promise<void> {
  const { id: attemptId, closesAt: at } = attempt;
  const data = { ...attempt, ...stateColumns(state), finalAt: at };
  if ((await tx.attempt.createMany({ data, skipDuplicates: true })).count === 0) return;
  await tx.batch.createMany({ data: { attemptId, seq: 0, at, ...log } });
}

/** Makes an attempt final as it stands. Says whether it was still open. */
export async function closeAttempt(db: Db, id: string, at: Date): Promise<boolean> {
  const { count } = await db.attempt.updateMany({
    where: { id, finalAt: null, closesAt: { gt: at } },
    data: { finalAt: at },
  });
  return count === 1;
}

export async function reopenAttempt(db: Db, id: string): Promise<void> {
  await db.attempt.updateMany({ where: { id }, data: { finalAt: null } });
}

/** Changes the terms of every attempt at a contest. */
export async function updateTerms(
  db: Db,
  contestId: string,
  data: Partial<Pick<Terms, 'opensAt' | 'closesAt' | 'channel'>>,
): Promise<void> {
  await db.attempt.updateMany({ where: { contestId }, data });
}

/** Makes all of a contest's attempts final and opens their replays. No action can land after it. */
export async function endContest(db: Db, contestId: string, at: Date): Promise<void> {
  // Raw SQL: one column is set from another.
  await db.$executeRaw`
    UPDATE attempt SET "opensAt" = ${at}, "finalAt" = coalesce("finalAt", ${at})
    WHERE "contestId" = ${contestId} AND ("finalAt" IS NULL OR "opensAt" <> ${at})`;
}

export async function setHidden(db: Db, ids: string[], hidden: boolean): Promise<void> {
  await db.attempt.updateMany({ where: { id: { in: ids }, hidden: !hidden }, data: { hidden } });
}

/** Marks some of a contest's final attempts as counted in its forks, and gives their ids. */
export async function claimForForks(
  tx: Db,
  { contest, contestId }: Pick<Terms, 'contest' | 'contestId'>,
  most: number,
): Promise<string[]> {
  // Raw SQL: a lock, so that no attempt is counted twice.
  const rows = await tx.$queryRaw<{ id: string }[]>`
    UPDATE attempt SET "inForks" = true
    WHERE id IN (
      SELECT id FROM attempt
      WHERE contest = ${contest} AND "inForks" = false AND "finalAt" IS NOT NULL
        AND "contestId" = ${contestId}
      ORDER BY "finalAt" LIMIT ${most} FOR NO KEY UPDATE SKIP LOCKED
    )
    RETURNING id`;
  return rows.map(({ id }) => id);
}

// Raw SQL: after a kill, resent actions must not queue for the pool behind every read of a room.
const READ_LOG = {
  name: 'read-log',
  text: `SELECT seq, actions FROM batch WHERE "attemptId" = $1 AND seq > $2 AND seq < $3 ORDER BY seq`,
};

/** Up to `length` actions of the log, from number `seq` on, however they were batched. */
export async function readLog(
  db: Database,
  attemptId: string,
  seq: number,
  length: number,
): Promise<string> {
  const values = [attemptId, seq - LIMITS.actionsInBatch, seq + length];
  const batches = await db.preparedQuery<{ seq: number; actions: string }>(READ_LOG, values);
  const skip = seq - (batches[0]?.seq ?? 0);
  return batches
    .map(({ actions }) => actions)
    .join('')
    .slice(skip, skip + length);
}
