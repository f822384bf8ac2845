import type { Db } from '../../platform/db/database';
import type { MoveCount as MoveCountRow, Prisma } from '../../platform/db/generated/client';
import { claimForForks, readTimedLogs } from '../attempts';
import { dealFromRow, type StoredDeal } from '../deals';

/** Any number that no other advisory lock uses. */
const COUNTING_LOCK = 1904_0005;

export type MoveCount = Omit<MoveCountRow, 'holeId'>;

export interface Hole {
  readonly id: string;
  readonly deal: StoredDeal;
  readonly closesAt: Date;
}

export interface FinalLines {
  readonly id: string;
  readonly bestLine: string;
  /** The whole log, which has the draws that followed that line. */
  readonly actions: string;
}

export async function findHole(db: Db, id: string): Promise<Hole | undefined> {
  const hole = await db.hole.findUnique({ where: { id }, include: { deal: true, round: true } });
  return hole ? { id, deal: dealFromRow(hole.deal), closesAt: hole.round.closesAt } : undefined;
}

export async function findOwnAttempt(
  db: Db,
  holeId: string,
  playerId: string,
): Promise<Pick<FinalLines, 'id' | 'bestLine'> | undefined> {
  return (await findCounting(db, { contestId: holeId, playerId }))[0];
}

/** The hole of the attempt that has waited longest to be counted. */
export async function findUncountedHole(db: Db): Promise<string | undefined> {
  const attempt = await db.attempt.findFirst({
    where: { contest: 'hole', inForks: false, finalAt: { not: null } },
    orderBy: { finalAt: 'asc' },
    select: { contestId: true },
  });
  return attempt?.contestId;
}

/** Marks some of a hole's final attempts as counted, and gives their lines. */
export async function takeUncounted(tx: Db, holeId: string, most: number): Promise<FinalLines[]> {
  // Raw SQL: a lock. Every count adds to the same first moves, so two at once would only wait.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${COUNTING_LOCK})`;
  const claimed = await claimForForks(tx, { contest: 'hole', contestId: holeId }, most);
  const attempts = await findCounting(tx, { id: { in: claimed } });
  // No draw follows a line that clears the table, so its log is not read.
  const uncleared = attempts.filter(({ bestScore }) => bestScore > 0).map(({ id }) => id);
  const logs = await readTimedLogs(tx, uncleared);
  return attempts.map((attempt) => ({ ...attempt, actions: logs.get(attempt.id)?.actions ?? '' }));
}

export async function addCounts(
  tx: Db,
  holeId: string,
  counts: readonly MoveCount[],
): Promise<void> {
  if (counts.length === 0) return;
  // Raw SQL: many rows are each added to, or made.
  await tx.$executeRaw`
    INSERT INTO way ("holeId", position, move, line, players)
    SELECT ${holeId}, * FROM json_to_recordset(${JSON.stringify(counts)}::json)
      AS added(position int, move text, line text, players int)
    ON CONFLICT ("holeId", position, move) DO UPDATE SET players = way.players + excluded.players`;
}

/** Move counts at the start, and at the most played positions. Both reads use an index. */
export async function readCounts(
  db: Db,
  holeId: string,
  start: number,
  most: number,
): Promise<MoveCount[]> {
  const busiest = await db.moveCount.findMany({
    where: { holeId },
    orderBy: [{ players: 'desc' }, { position: 'desc' }],
    take: most,
    select: { position: true },
  });
  return db.moveCount.findMany({
    where: { holeId, position: { in: [start, ...busiest.map(({ position }) => position)] } },
    orderBy: [{ position: 'desc' }, { move: 'asc' }],
  });
}

function findCounting(db: Db, where: Prisma.AttemptWhereInput) {
  return db.attempt.findMany({
    where: { ...where, hidden: false, superseded: false },
    select: { id: true, bestLine: true, bestScore: true },
  });
}
