import { COLUMN_CARDS, playLine, type Rules, startPosition, unwrap } from '@under-par/engine';
import { type ContestKind, LIMITS } from '@under-par/protocol';

import type { Database, Db } from '../../platform/db/database';
import type { Attempt as AttemptRow, Prisma } from '../../platform/db/generated/client';
import type { StoredAttempt } from './attempt';
import { sharedDeal } from './shared-deals';

type JoinedRow = Pick<
  AttemptRow,
  | ('id' | 'playerId' | 'dealId' | 'contestId' | 'goal' | 'seq' | 'line' | 'seen' | 'clean')
  | `${'best' | 'clean'}${'Score' | 'Line' | 'Ms'}`
  | `${'started' | 'closes' | 'final'}At`
> & {
  rules: Rules;
  board: string;
  contest: ContestKind;
  roomCode: string | null;
};

type Start = Pick<
  AttemptRow,
  'playerId' | 'dealId' | 'contestId' | 'goal' | 'startedAt' | 'closesAt' | 'opensAt'
> & { contest: ContestKind };

/** The row of an attempt with no actions yet. */
export function newAttemptRow(start: Start): Prisma.AttemptCreateManyInput {
  return {
    ...start,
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
}

// A prepared statement must name its columns, or it would fail once a newer node has added one.
const SELECT = `
  SELECT attempt.id, "playerId", attempt."dealId", contest, "contestId", goal, seq, line, seen,
    "bestScore", "bestLine", "bestMs", clean, "cleanScore", "cleanLine", "cleanMs",
    "startedAt", "closesAt", "finalAt", deal.rules, deal.board, room.code AS "roomCode"
  FROM attempt
  JOIN deal ON deal.id = attempt."dealId"
  LEFT JOIN race ON race.id = attempt."contestId"
  LEFT JOIN room ON room.id = race."roomId"`;

const FIND_GROUP = {
  name: 'find-group',
  text: `
    SELECT given.number::int - 1 AS index, found.*
    FROM unnest($1::text[]) WITH ORDINALITY given(id, number),
      LATERAL (${SELECT} WHERE attempt.id = given.id LIMIT 1) found`,
};

export async function findAttempt(db: Db, id: string): Promise<StoredAttempt | undefined> {
  const [row] = await db.$queryRawUnsafe<JoinedRow[]>(`${SELECT} WHERE attempt.id = $1`, id);
  return row && fromRow(row);
}

/** Reads many attempts in one statement, and gives those that exist by their indexes. */
export async function findGroup(db: Database, ids: string[]): Promise<Map<number, StoredAttempt>> {
  const rows = await db.preparedQuery<JoinedRow & { index: number }>(FIND_GROUP, [ids]);
  return new Map(rows.map((row) => [row.index, fromRow(row)]));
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

/** Up to `length` actions of the log, from number `seq` on, however they were batched. */
export async function readLog(
  db: Db,
  attemptId: string,
  seq: number,
  length: number,
): Promise<string> {
  const batches = await db.batch.findMany({
    where: { attemptId, seq: { gt: seq - LIMITS.actionsInBatch, lt: seq + length } },
    orderBy: { seq: 'asc' },
    select: { seq: true, actions: true },
  });
  const skip = seq - (batches[0]?.seq ?? 0);
  return batches
    .map(({ actions }) => actions)
    .join('')
    .slice(skip, skip + length);
}

function fromRow(row: JoinedRow): StoredAttempt {
  const start = startPosition(row.rules, sharedDeal(row.dealId, row.board));
  return {
    id: row.id,
    playerId: row.playerId,
    contest: row.contest,
    contestId: row.contestId,
    goal: row.goal,
    state: {
      position: unwrap(playLine(start, row.line)),
      seq: row.seq,
      seen: row.seen,
      best: { score: row.bestScore, line: row.bestLine, timeMs: row.bestMs },
      cleanBest: { score: row.cleanScore, line: row.cleanLine, timeMs: row.cleanMs },
      clean: row.clean,
    },
    startedAt: row.startedAt,
    closesAt: row.closesAt,
    finalAt: row.finalAt,
    roomCode: row.roomCode,
  };
}
