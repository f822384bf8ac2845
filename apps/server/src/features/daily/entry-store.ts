import { PAR, STOCK_SIZE } from '@under-par/engine';
import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Attempt, Entry } from '../../platform/db/generated/client';
import { attemptFromRow, openReplays, type StoredAttempt, type Viewer } from '../attempts';
import { dealFromRow } from '../deals';
import type { Sum } from './standings';
import { findStreakDays } from './streak-store';

type Result = 'score' | 'timeMs' | 'cleanScore' | 'cleanMs';
export type PostedEntry = Omit<Entry, Result> & Record<Result, number>;

const NO_RESULT = { score: null, timeMs: null, cleanScore: null, cleanMs: null };

export interface OwnEntry extends Entry {
  readonly attempt: Pick<Attempt, 'bestScore' | 'finalAt' | 'closesAt'>;
}

/** A player's entries on these days, in order of hole. */
export function findEntries(db: Db, playerId: string, days: Day[]): Promise<OwnEntry[]> {
  const attempt = { select: { bestScore: true, finalAt: true, closesAt: true } };
  const where = { playerId, day: { in: days } };
  return db.entry.findMany({ where, orderBy: { hole: 'asc' }, include: { attempt } });
}

export async function findEntryAttempt(
  db: Db,
  key: Pick<Entry, 'playerId' | 'day' | 'hole'>,
): Promise<StoredAttempt | undefined> {
  const select = { attempt: { include: { deal: true } } };
  const entry = await db.entry.findUnique({ where: { playerId_day_hole: key }, select });
  return entry ? attemptFromRow(entry.attempt, dealFromRow(entry.attempt.deal)) : undefined;
}

/** The results that these players have posted on these days. */
export async function findPosted(db: Db, playerIds: string[], days: Day[]): Promise<PostedEntry[]> {
  const where = { playerId: { in: playerIds }, day: { in: days }, score: { not: null } };
  return (await db.entry.findMany({ where })) as PostedEntry[];
}

/** The same, each with its replay's id if that is open to the viewer. */
export async function findCards(
  db: Db,
  playerIds: string[],
  days: Day[],
  viewer: Viewer,
): Promise<(PostedEntry & { replayId: string | null })[]> {
  const posted = await findPosted(db, playerIds, days);
  const ids = posted.map(({ attemptId }) => attemptId);
  const open = await openReplays(db, ids, viewer);
  return posted.map((entry) => ({
    ...entry,
    replayId: open.has(entry.attemptId) ? entry.attemptId : null,
  }));
}

/** A player's posted results of all time, added up by day. */
export function sumRounds(db: Db, playerId: string): Promise<Sum[]> {
  // Raw SQL: a hot path, since every result reads it, with counts that compare two columns.
  return db.$queryRaw`
    SELECT day, count(*)::int AS holes, sum(score)::int AS score, sum("timeMs")::int AS "timeMs",
      (count(*) FILTER (WHERE score = perfect))::int AS perfects,
      sum("cleanScore")::int AS "cleanScore", sum("cleanMs")::int AS "cleanMs",
      (count(*) FILTER (WHERE "cleanScore" = perfect))::int AS "cleanPerfects"
    FROM entry WHERE "playerId" = ${playerId} AND score IS NOT NULL
    GROUP BY day ORDER BY day`;
}

/** The days on which a player began a hole, or anything else that keeps a streak. */
export async function findDays(db: Db, playerId: string): Promise<Day[]> {
  const days = await db.entry.groupBy({ by: ['day'], where: { playerId } });
  return [...days, ...(await findStreakDays(db, playerId))].map(({ day }) => day);
}

export async function insertEntry(tx: Db, data: Omit<Entry, Result>): Promise<void> {
  await tx.entry.create({ data, select: { hole: true } });
}

/** Copies an attempt's result to its entry, or clears it if hidden. Gives the entry if it changed. */
export async function copyResult(tx: Db, attemptId: string): Promise<Entry | undefined> {
  const entry = await tx.entry.findUnique({ where: { attemptId }, include: { attempt: true } });
  if (!entry) return undefined;
  const { hidden, bestScore: score, bestMs: timeMs, cleanScore, cleanMs } = entry.attempt;
  const data = hidden ? NO_RESULT : { score, timeMs, cleanScore, cleanMs };
  if (data.score === entry.score && data.cleanScore === entry.cleanScore) return undefined;
  await tx.entry.updateMany({ where: { attemptId }, data });
  return entry;
}

/** Those of these attempts that are at a hole, and have been posted or would have been. */
export async function findWithResult(db: Db, ids: string[]): Promise<string[]> {
  const isOver = [
    { finalAt: { lt: db.attempt.fields.closesAt } },
    { finalAt: { not: null }, seq: { gt: 0 } },
  ];
  // A line ends by clearing the columns, or by running out of stock.
  const hasEndedLine = [{ bestScore: { lte: PAR } }, { seen: { gte: STOCK_SIZE } }];
  const OR = [{ score: { not: null } }, { attempt: { OR: [...isOver, ...hasEndedLine] } }];
  const entries = await db.entry.findMany({ where: { attemptId: { in: ids }, OR } });
  return entries.map(({ attemptId }) => attemptId);
}

/** Points an entry at another attempt, and clears its result. */
export async function replaceAttempt(tx: Db, oldId: string, newId: string): Promise<void> {
  await tx.entry.updateMany({
    where: { attemptId: oldId },
    data: { attemptId: newId, ...NO_RESULT },
  });
}
