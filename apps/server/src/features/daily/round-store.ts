import type { Level } from '@under-par/engine';
import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { dealFromRow } from '../deals';
import type { Round } from './round';

export async function findRound(db: Db, day: Day): Promise<Round | undefined> {
  const row = await db.round.findUnique({
    where: { day },
    include: {
      holes: {
        orderBy: { number: 'asc' },
        include: { deal: true },
      },
    },
  });
  if (!row) return undefined;
  const holes = row.holes.map(({ id, number, deal }) => ({
    id,
    number,
    deal: dealFromRow(deal),
    level: deal.level as Level,
    perfect: deal.perfect,
  }));
  return { day, number: row.number, closesAt: row.closesAt, holes };
}

export async function findFirstDay(db: Db): Promise<Day | undefined> {
  return (await db.round.aggregate({ _min: { day: true } }))._min.day ?? undefined;
}

/** Says false if the round exists. If another node is still making it, this waits. */
export async function insertRound(
  tx: Db,
  data: { day: Day; number: number; closesAt: Date; settledAt: Date | null },
): Promise<boolean> {
  return (await tx.round.createMany({ data, skipDuplicates: true })).count === 1;
}

export async function insertHoles(tx: Db, day: Day, dealIds: readonly string[]): Promise<void> {
  await tx.hole.createMany({
    data: dealIds.map((dealId, index) => ({
      id: `${day}/${index + 1}`,
      day,
      number: index + 1,
      dealId,
    })),
  });
}

export async function findUnsettledDays(db: Db, now: Date): Promise<Day[]> {
  const rounds = await db.round.findMany({ where: { settledAt: null, closesAt: { lte: now } } });
  return rounds.map(({ day }) => day);
}

/** A day's played attempts whose result is better than the one that they have posted. */
export async function findUnposted(db: Db, day: Day): Promise<{ id: string; playerId: string }[]> {
  // Raw SQL: it compares the columns of two tables.
  return db.$queryRaw`
    SELECT attempt.id, attempt."playerId" FROM attempt JOIN entry ON "attemptId" = attempt.id
    WHERE "contestId" IN (SELECT id FROM hole WHERE day = ${day}) AND seq > 0 AND NOT hidden
      AND (score, entry."cleanScore") IS DISTINCT FROM ("bestScore", attempt."cleanScore")`;
}

export async function markSettled(db: Db, day: Day, at: Date): Promise<void> {
  await db.round.updateMany({ where: { day, settledAt: null }, data: { settledAt: at } });
}

/** The perfect score of every hole from a day on. */
export async function findPerfects(
  db: Db,
  from: Day,
): Promise<{ day: Day; hole: number; perfect: number }[]> {
  const holes = await db.hole.findMany({
    where: { day: { gte: from } },
    select: { day: true, number: true, deal: { select: { perfect: true } } },
  });
  return holes.map(({ day, number, deal }) => ({ day, hole: number, perfect: deal.perfect }));
}
