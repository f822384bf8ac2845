import { randomUUID } from 'node:crypto';

import {
  type Deal,
  type Level,
  parseBoard,
  type Position,
  type Rules,
  startPosition,
  unwrap,
} from '@under-par/engine';

import type { Db } from '../../platform/db/database';
import { type Deal as DealRow, Prisma } from '../../platform/db/generated/client';
import { rowsFor } from '../../platform/db/rows';
import type { SolvedDeal } from './dealer';

export type StoredDeal = SolvedDeal & { readonly id: string };

export function dealFromRow({ id, level, rules, board, perfect }: DealRow): StoredDeal {
  return { id, level: level as Level | null, rules: rules as Rules, board, perfect };
}

export function openingOf({ rules, board }: Pick<SolvedDeal, 'rules' | 'board'>): Position<Deal> {
  return startPosition(rules, unwrap(parseBoard(board)));
}

export async function findDeal(db: Db, id: string): Promise<StoredDeal | undefined> {
  const row = await db.deal.findUnique({ where: { id } });
  return row ? dealFromRow(row) : undefined;
}

export async function insertDeal(db: Db, data: Prisma.DealCreateManyInput): Promise<void> {
  await db.deal.createMany({ data, skipDuplicates: true });
}

export async function addToPool(db: Db, deals: readonly SolvedDeal[]): Promise<void> {
  const rows = deals.map((deal) => ({ id: randomUUID(), ...deal }));
  // Raw SQL: a hot path.
  await db.$executeRaw`INSERT INTO deal ${rowsFor('deal', rows)}`;
}

export async function countUnclaimed(db: Db): Promise<Map<string | null, number>> {
  const groups = await db.deal.groupBy({ by: ['level'], where: { claimedAt: null }, _count: true });
  return new Map(groups.map(({ level, _count }) => [level, _count]));
}

export async function claimDeal(
  db: Db,
  level: Level | null,
  now: Date,
): Promise<Pick<DealRow, 'id' | 'perfect'> | undefined> {
  const isOfLevel = level ? Prisma.sql`level = ${level}` : Prisma.sql`level IS NULL`;
  // Raw SQL: a lock, so that no two callers get the same deal.
  const [deal] = await db.$queryRaw<Pick<DealRow, 'id' | 'perfect'>[]>`
    UPDATE deal SET "claimedAt" = ${now}
    WHERE id = (
      SELECT id FROM deal WHERE ${isOfLevel} AND "claimedAt" IS NULL
      LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING id, perfect`;
  return deal;
}
