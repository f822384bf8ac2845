import type { PuzzleTheme, PuzzleView } from '@under-par/protocol';
import type { Order } from '@under-par/solver/puzzles';

import type { Db } from '../../platform/db/database';
import { Prisma, type PuzzleTry } from '../../platform/db/generated/client';
import type { Skill } from '../ratings';
import { NEW_PUZZLER, type Puzzler } from './rating';

export type StoredPuzzle = PuzzleView & Skill;
export type TryKind = 'rated' | 'streak' | 'practice';

export async function insertPuzzle(db: Db, data: StoredPuzzle): Promise<void> {
  await db.puzzle.createMany({ data, skipDuplicates: true });
}

export async function findPuzzle(db: Db, id: string): Promise<StoredPuzzle | undefined> {
  return ((await db.puzzle.findUnique({ where: { id } })) ?? undefined) as StoredPuzzle | undefined;
}

/** Take this lock after the player's. */
export async function lockPuzzle(tx: Db, id: string): Promise<StoredPuzzle | undefined> {
  // Raw SQL: a lock.
  await tx.$executeRaw`SELECT FROM puzzle WHERE id = ${id} FOR NO KEY UPDATE`;
  return findPuzzle(tx, id);
}

export async function ratePuzzle(tx: Db, id: string, data: Skill): Promise<void> {
  await tx.puzzle.updateMany({ where: { id }, data });
}

/** Puzzles near a rating that a player has never had, the nearest first. */
export function findUnseen(
  db: Db,
  playerId: string | null,
  { rating, theme }: Order,
  within: number,
  most: number,
): Promise<StoredPuzzle[]> {
  const isUnseen = Prisma.sql`
    NOT EXISTS (SELECT FROM puzzle_try WHERE "playerId" = ${playerId} AND "puzzleId" = id)
    ${theme ? Prisma.sql`AND theme = ${theme}` : Prisma.empty}`;
  // Raw SQL: it walks an index outwards from a rating, in both directions.
  return db.$queryRaw`
    SELECT id, rules, board, goal, theme, rating, deviation, volatility FROM (
      (SELECT * FROM puzzle WHERE rating BETWEEN ${rating}::float8 AND ${rating + within}::float8
        AND ${isUnseen} ORDER BY rating LIMIT ${most})
      UNION
      (SELECT * FROM puzzle WHERE rating BETWEEN ${rating - within}::float8 AND ${rating}::float8
        AND ${isUnseen} ORDER BY rating DESC LIMIT ${most})
    ) near ORDER BY abs(rating - ${rating}::float8) LIMIT ${most}`;
}

/** The puzzle that a player was given first, of those that they have not answered. */
export async function findUnanswered(
  db: Db,
  { playerId, kind, theme }: { playerId: string; kind: TryKind; theme: PuzzleTheme | undefined },
): Promise<StoredPuzzle | undefined> {
  const found = await db.puzzleTry.findFirst({
    where: { playerId, kind, solved: null, puzzle: { theme } },
    orderBy: [{ givenAt: 'asc' }, { puzzleId: 'asc' }],
    include: { puzzle: true },
  });
  return found?.puzzle as StoredPuzzle | undefined;
}

/** The highest rating in a player's present streak, which is `length` long. */
export async function findHardestInStreak(
  db: Db,
  playerId: string,
  length: number,
): Promise<number | undefined> {
  const solved = await db.puzzleTry.findMany({
    where: { playerId, kind: 'streak', solved: true },
    orderBy: { givenAt: 'desc' },
    take: length,
    select: { puzzle: { select: { rating: true } } },
  });
  return solved.length > 0 ? Math.max(...solved.map(({ puzzle }) => puzzle.rating)) : undefined;
}

export function findTry(db: Db, playerId: string, puzzleId: string): Promise<PuzzleTry | null> {
  return db.puzzleTry.findUnique({ where: { playerId_puzzleId: { playerId, puzzleId } } });
}

export async function give(
  tx: Db,
  puzzleIds: readonly string[],
  to: { playerId: string; kind: TryKind; givenAt: Date },
): Promise<void> {
  await tx.puzzleTry.createMany({ data: puzzleIds.map((puzzleId) => ({ puzzleId, ...to })) });
}

export async function saveAnswer(
  tx: Db,
  { playerId, puzzleId, solved }: Pick<PuzzleTry, 'playerId' | 'puzzleId' | 'solved'>,
): Promise<void> {
  await tx.puzzleTry.updateMany({ where: { playerId, puzzleId }, data: { solved } });
}

/** Someone who has answered nothing has a new player's rating. */
export async function findPuzzler(db: Db, playerId: string): Promise<Puzzler> {
  const found = await db.puzzler.findUnique({ where: { playerId }, omit: { playerId: true } });
  return found ?? NEW_PUZZLER;
}

export async function savePuzzler(tx: Db, playerId: string, puzzler: Puzzler): Promise<void> {
  await tx.puzzler.upsert({
    where: { playerId },
    create: { playerId, ...puzzler },
    update: puzzler,
  });
}

export async function deletePuzzlers(db: Db, playerIds: string[]): Promise<void> {
  const where = { playerId: { in: playerIds } };
  await db.puzzleTry.deleteMany({ where });
  await db.puzzler.deleteMany({ where });
}
