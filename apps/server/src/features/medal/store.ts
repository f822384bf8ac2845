import type { Rules } from '@under-par/engine';
import type { Day, RunMark } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { withDates } from '../../platform/db/rows';
import { attemptFromRow, type AttemptRow, type StoredAttempt } from '../attempts';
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

export async function findEntryAttempt(
  db: Db,
  { playerId, day }: EntryKey,
): Promise<StoredAttempt | undefined> {
  // Raw SQL: a hot path. The client would send a statement for each table.
  const [found] = await db.$queryRaw<{ json: string; rules: Rules; board: string }[]>`
    SELECT to_json(attempt)::text AS json, rules, board
    FROM medal_entry JOIN attempt ON attempt.id = "attemptId" JOIN deal ON deal.id = "dealId"
    WHERE medal_entry."playerId" = ${playerId} AND day = ${day}`;
  return found && attemptFromRow(withDates(JSON.parse(found.json) as AttemptRow), found);
}

export function findOwners(db: Db, attemptIds: string[]): Promise<EntryKey[]> {
  const select = { playerId: true, day: true };
  return db.medalEntry.findMany({ where: { attemptId: { in: attemptIds } }, select });
}

export interface OwnEntry extends Pick<AttemptRow, 'seq' | 'finalAt' | 'closesAt'> {
  readonly day: Day;
  readonly attemptId: string;
  readonly score: number;
  readonly expected: number;
  /** These two are null until it is judged. */
  readonly lost: number | null;
  readonly marks: readonly RunMark[] | null;
}

/** A player's entries on these days. */
export function findEntries(db: Db, playerId: string, days: Day[]): Promise<OwnEntry[]> {
  // Raw SQL: a hot path, which a page asks again until its verdict comes.
  return db.$queryRaw`
    SELECT day, "attemptId", "bestScore" AS score, expected, lost, string_to_array(marks, ' ') AS marks,
      seq, "finalAt", attempt."closesAt"
    FROM medal_entry JOIN medal USING (day) JOIN attempt ON attempt.id = "attemptId"
    WHERE medal_entry."playerId" = ${playerId} AND day = ANY(${days})`;
}

/** Judged entries that are not hidden, the latest first. */
export function findJudged(
  db: Db,
  { playerIds, days }: { playerIds: string[]; days?: Day[] },
  most: number | null = null,
): Promise<Judged[]> {
  const onDays = days ? Prisma.sql`AND day = ANY(${days})` : Prisma.empty;
  // Raw SQL: a hot path, which every leaderboard and verdict reads.
  return db.$queryRaw`
    SELECT medal_entry."playerId", day, "attemptId", "bestScore" AS score, expected, lost
    FROM medal_entry JOIN medal USING (day) JOIN attempt ON attempt.id = "attemptId"
    WHERE medal_entry."playerId" = ANY(${playerIds}) ${onDays} AND lost IS NOT NULL AND NOT hidden
    ORDER BY day DESC LIMIT ${most}::int`;
}

/** A player's entries that are judged, or in line for the solver. */
export async function findHandedIn(
  db: Db,
  playerId: string,
): Promise<{ day: Day; attemptId: string; hidden: boolean }[]> {
  const entries = await db.medalEntry.findMany({
    where: { playerId, OR: [{ lost: { not: null } }, { dueAt: { not: null } }] },
    select: { day: true, attemptId: true, attempt: { select: { hidden: true } } },
  });
  return entries.map(({ attempt, ...entry }) => ({ ...entry, ...attempt }));
}

export async function findReview(db: Db, attemptId: string): Promise<string | null | undefined> {
  const select = { review: true };
  return (await db.medalEntry.findUnique({ where: { attemptId }, select }))?.review;
}

/** Puts a final attempt in line for the solver, and gives its entry, unless that was done before. */
export function markDue(
  tx: Db,
  attemptId: string,
  dueAt: Date,
): Promise<(EntryKey & { attempt: { hidden: boolean } })[]> {
  const where = { attemptId, lost: null, dueAt: null };
  const select = { playerId: true, day: true, attempt: { select: { hidden: true } } };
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
