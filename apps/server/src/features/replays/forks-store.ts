import type { Level, Rules } from '@under-par/engine';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import type { Way } from './ways';

/** Any number that no other advisory lock uses. */
const MERGE_LOCK = 1904_0005;

export interface HoleDeal {
  readonly id: string;
  readonly rules: Rules;
  readonly level: Level | null;
  readonly board: string;
  readonly perfect: number;
  readonly closesAt: Date;
}

export interface FinalLines {
  readonly id: string;
  readonly bestLine: string;
  /** The whole log, which has the draws that followed that line. */
  readonly actions: string;
}

/** No draw follows a line that clears the table, so its log is not read. */
const FINAL_LINES = Prisma.sql`attempt.id, attempt."bestLine", COALESCE((
  SELECT string_agg(actions, '' ORDER BY batch.seq) FROM batch
  WHERE "attemptId" = attempt.id AND attempt."bestScore" > 0
), '') AS actions`;

export async function findHoleDeal(db: Db, holeId: string): Promise<HoleDeal | undefined> {
  const [row] = await db.$queryRaw<HoleDeal[]>`
    SELECT hole.id, deal.rules, deal.level, deal.board, deal.perfect, round."closesAt"
    FROM hole JOIN deal ON deal.id = hole."dealId" JOIN round ON round.day = hole.day
    WHERE hole.id = ${holeId}`;
  return row;
}

export async function findOwnLines(
  db: Db,
  holeId: string,
  playerId: string,
): Promise<FinalLines | null> {
  const [row] = await db.$queryRaw<FinalLines[]>`
    SELECT ${FINAL_LINES} FROM attempt
    WHERE "contestId" = ${holeId} AND "playerId" = ${playerId} AND NOT superseded AND NOT hidden`;
  return row ?? null;
}

export async function findAnyAttempt(db: Db, holeId: string): Promise<string | undefined> {
  const [row] = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM attempt WHERE "contestId" = ${holeId} AND NOT hidden
    ORDER BY "playerId" LIMIT 1`;
  return row?.id;
}

/** The hole of the attempt that has waited longest to be merged. */
export async function findUnmergedHole(db: Db): Promise<string | undefined> {
  const [row] = await db.$queryRaw<{ contestId: string }[]>`
    SELECT "contestId" FROM attempt
    WHERE contest = 'hole' AND "inForks" = false AND "finalAt" IS NOT NULL
    ORDER BY "finalAt" LIMIT 1`;
  return row?.contestId;
}

/** Marks some of a hole's final attempts as merged, and gives the lines of those that count. */
export async function takeUnmerged(tx: Db, holeId: string, most: number): Promise<FinalLines[]> {
  // Merges all touch the same first moves, so they would only wait on one another row by row.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${MERGE_LOCK})`;
  return tx.$queryRaw`
    WITH taken AS (
      UPDATE attempt SET "inForks" = true
      WHERE id IN (
        SELECT id FROM attempt
        WHERE contest = 'hole' AND "inForks" = false AND "finalAt" IS NOT NULL
          AND "contestId" = ${holeId}
        ORDER BY "finalAt" LIMIT ${most} FOR NO KEY UPDATE SKIP LOCKED
      )
      RETURNING id, "bestLine", "bestScore", hidden, superseded
    )
    SELECT ${FINAL_LINES} FROM taken attempt WHERE NOT hidden AND NOT superseded`;
}

export async function addWays(tx: Db, holeId: string, ways: readonly Way[]): Promise<void> {
  if (ways.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO way ("holeId", position, move, line, players)
    SELECT ${holeId}, * FROM json_to_recordset(${JSON.stringify(ways)}::json)
      AS added(position int, move text, line text, players int)
    ON CONFLICT ("holeId", position, move) DO UPDATE SET players = way.players + excluded.players`;
}

/**
 * Every way from the start and from the positions of the most taken ways. Both lookups go by
 * index, so the size of the field does not matter.
 */
export function readWays(db: Db, holeId: string, start: number, most: number): Promise<Way[]> {
  return db.$queryRaw`
    SELECT position, move, line, players FROM way
    WHERE "holeId" = ${holeId} AND position = ANY(${start}::int || ARRAY(
      SELECT position FROM way WHERE "holeId" = ${holeId}
      ORDER BY players DESC, position DESC LIMIT ${most}
    ))
    ORDER BY position DESC, move`;
}
