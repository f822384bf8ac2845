import type { Day, RunMark } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Prisma } from '../../platform/db/generated/client';
import { attemptFromRow, type StoredAttempt } from '../attempts';
import { dealFromRow } from '../deals';
import type { Layout, Played, Verdict } from './solving';
import type { Judged } from './standings';

export async function findLayout(db: Db, day: Day): Promise<Layout | undefined> {
  const select = { board: true, expected: true };
  return (await db.medal.findUnique({ where: { day }, select })) ?? undefined;
}

/** Does nothing if another node has chosen the day's layout first. */
export async function insertLayout(
  db: Db,
  data: Layout & { day: Day; closesAt: Date },
): Promise<void> {
  await db.medal.createMany({ data, skipDuplicates: true });
}

export async function findUnsettledDays(db: Db, now: Date): Promise<Day[]> {
  const where = { settledAt: null, closesAt: { lte: now } };
  return (await db.medal.findMany({ where, select: { day: true } })).map(({ day }) => day);
}

export async function markSettled(db: Db, day: Day, settledAt: Date): Promise<void> {
  await db.medal.updateMany({ where: { day, settledAt: null }, data: { settledAt } });
}

interface EntryKey {
  readonly playerId: string;
  readonly day: Day;
}

export async function insertEntry(tx: Db, data: EntryKey & { attemptId: string }): Promise<void> {
  await tx.medalEntry.create({ data, select: { day: true } });
}

export async function findEntryAttempt(db: Db, key: EntryKey): Promise<StoredAttempt | undefined> {
  const select = { attempt: { include: { deal: true } } };
  const entry = await db.medalEntry.findUnique({ where: { playerId_day: key }, select });
  return entry ? attemptFromRow(entry.attempt, dealFromRow(entry.attempt.deal)) : undefined;
}

export function findOwners(db: Db, attemptIds: string[]): Promise<EntryKey[]> {
  const select = { playerId: true, day: true };
  return db.medalEntry.findMany({ where: { attemptId: { in: attemptIds } }, select });
}

const OWN = {
  day: true,
  attemptId: true,
  lost: true,
  marks: true,
  medal: { select: { expected: true } },
  attempt: { select: { seq: true, bestScore: true, finalAt: true, closesAt: true } },
} as const;

export type OwnEntry = Omit<Prisma.MedalEntryGetPayload<{ select: typeof OWN }>, 'marks'> & {
  readonly marks: readonly RunMark[];
};

/** A player's entries on these days. */
export async function findEntries(db: Db, playerId: string, days: Day[]): Promise<OwnEntry[]> {
  const where = { playerId, day: { in: days } };
  const rows = await db.medalEntry.findMany({ where, select: OWN });
  return rows.map((row) => ({ ...row, marks: (row.marks?.split(' ') ?? []) as RunMark[] }));
}

/** Judged entries that the operator has not hidden, the latest first. */
export async function findJudged(
  db: Db,
  { playerIds, days }: { playerIds: string[]; days?: Day[] },
  take?: number,
): Promise<Judged[]> {
  const rows = await db.medalEntry.findMany({
    where: {
      playerId: { in: playerIds },
      day: days && { in: days },
      lost: { not: null },
      attempt: { hidden: false },
    },
    orderBy: { day: 'desc' },
    take,
    select: {
      playerId: true,
      day: true,
      attemptId: true,
      lost: true,
      medal: { select: { expected: true } },
      attempt: { select: { bestScore: true } },
    },
  });
  return rows.map(({ lost, medal, attempt, ...row }) => ({
    ...row,
    lost: lost ?? 0,
    score: attempt.bestScore,
    expected: medal.expected,
  }));
}

export async function findReview(db: Db, attemptId: string): Promise<string | null | undefined> {
  const select = { review: true };
  return (await db.medalEntry.findUnique({ where: { attemptId }, select }))?.review;
}

/** Puts a final attempt in line for the solver, and gives its entry, unless that was done before. */
export function markDue(tx: Db, attemptId: string, dueAt: Date): Promise<EntryKey[]> {
  const where = { attemptId, lost: null, dueAt: null };
  const select = { playerId: true, day: true };
  return tx.medalEntry.updateManyAndReturn({ where, data: { dueAt }, select });
}

/** Some of a closed day's attempts that have a move, and that are not in line for the solver. */
export async function findCutOff(db: Db, day: Day, take: number): Promise<string[]> {
  const where = { day, lost: null, dueAt: null, attempt: { seq: { gt: 0 } } };
  const entries = await db.medalEntry.findMany({ where, take, select: { attemptId: true } });
  return entries.map(({ attemptId }) => attemptId);
}

/** Takes the lines of one day that have waited longest, by putting them off until a later time. */
export function claimLines(db: Db, now: Date, until: Date, most: number): Promise<Played[]> {
  // Raw SQL: a lock, so that no two nodes take the same line.
  return db.$queryRaw`
    WITH claimed AS (
      UPDATE medal_entry SET "dueAt" = ${until} WHERE "attemptId" = ANY(ARRAY(
        SELECT "attemptId" FROM medal_entry
        WHERE "dueAt" <= ${now}
          AND day = (SELECT day FROM medal_entry WHERE "dueAt" <= ${now} ORDER BY "dueAt" LIMIT 1)
        ORDER BY "dueAt" LIMIT ${most} FOR UPDATE SKIP LOCKED
      ))
      RETURNING "attemptId"
    )
    SELECT "attemptId", board, line
    FROM claimed JOIN attempt ON attempt.id = "attemptId" JOIN deal ON deal.id = "dealId"`;
}

export async function saveVerdicts(tx: Db, verdicts: readonly Verdict[]): Promise<void> {
  const rows = verdicts.map((verdict) => ({ ...verdict, marks: verdict.marks.join(' ') }));
  // Raw SQL: each row gets values of its own.
  await tx.$executeRaw`
    UPDATE medal_entry SET lost = given.lost, marks = given.marks, review = given.review, "dueAt" = NULL
    FROM json_populate_recordset(NULL::medal_entry, ${JSON.stringify(rows)}::json) given
    WHERE medal_entry."attemptId" = given."attemptId"`;
}
