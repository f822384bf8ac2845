import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { newAttemptRow } from '../attempts/store';
import type { Hole, Round } from './round';

export interface Entry {
  readonly hole: number;
  readonly attemptId: string;
  readonly best: number;
  readonly posted: number | null;
  readonly finalAt: Date | null;
}

export function findEntries(db: Db, playerId: string, day: Day): Promise<Entry[]> {
  return db.$queryRaw<Entry[]>`
    SELECT hole, "attemptId", "bestScore" AS best, score AS posted, "finalAt"
    FROM entry JOIN attempt ON attempt.id = "attemptId"
    WHERE entry."playerId" = ${playerId} AND day = ${day}`;
}

/** Begins a player's one attempt at a hole, and gives its id. */
export async function insertEntry(
  tx: Db,
  playerId: string,
  { day, closesAt }: Round,
  hole: Hole,
  now: Date,
): Promise<string> {
  const { id } = await tx.attempt.create({
    data: newAttemptRow({
      playerId,
      contest: 'hole',
      contestId: hole.id,
      dealId: hole.dealId,
      goal: hole.perfect,
      startedAt: now,
      closesAt,
      opensAt: closesAt,
    }),
    select: { id: true },
  });
  await tx.entry.createMany({
    data: { playerId, day, hole: hole.number, attemptId: id, perfect: hole.perfect },
  });
  return id;
}

/** Copies an attempt's result to its entry. Gives the entry if that changed it. */
export async function copyResult(
  tx: Db,
  attemptId: string,
): Promise<{ playerId: string; day: Day } | undefined> {
  // The outer join leaves a hidden attempt with no result.
  const [entry] = await tx.$queryRaw<{ playerId: string; day: Day }[]>`
    UPDATE entry SET score = shown."bestScore", "timeMs" = shown."bestMs",
      "cleanScore" = shown."cleanScore", "cleanMs" = shown."cleanMs"
    FROM (SELECT) one LEFT JOIN attempt shown ON shown.id = ${attemptId} AND NOT shown.hidden
    WHERE "attemptId" = ${attemptId}
      AND (score, entry."cleanScore") IS DISTINCT FROM (shown."bestScore", shown."cleanScore")
    RETURNING entry."playerId", day`;
  return entry;
}

export async function findDays(db: Db, playerId: string): Promise<Day[]> {
  return (await db.entry.groupBy({ by: ['day'], where: { playerId } })).map(({ day }) => day);
}

/** Ends attempts that no longer count. They stay in their player's history. */
export async function supersede(tx: Db, ids: readonly string[], now: Date): Promise<void> {
  await tx.$executeRaw`DELETE FROM entry WHERE "attemptId" = ANY(${ids})`;
  await tx.$executeRaw`
    UPDATE attempt SET superseded = true, "finalAt" = coalesce("finalAt", least("closesAt", ${now}))
    WHERE id = ANY(${ids})`;
}

/** Has a hole's entry stand for another attempt, with no result yet. */
export async function replaceAttempt(tx: Db, oldId: string, newId: string): Promise<void> {
  await tx.entry.updateMany({
    where: { attemptId: oldId },
    data: { attemptId: newId, score: null, timeMs: null, cleanScore: null, cleanMs: null },
  });
}

export async function moveEntries(tx: Db, fromId: string, toId: string): Promise<void> {
  await tx.entry.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
}

export async function deleteEntries(tx: Db, playerId: string): Promise<void> {
  await tx.entry.deleteMany({ where: { playerId } });
}
