// Lists of replays. None sorts a whole field: each takes the first rows of a few indexes, and
// merges them. `attempts.prisma` describes the columns of those indexes.
import { type Level, LEVELS } from '@under-par/engine';
import {
  type BrowseInput,
  closeOf,
  contestsWhere,
  dayOf,
  lastClosedDay,
} from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { isContestOpenTo, isOpenTo, type Viewer } from '../attempts';
import { findReplays, type StoredReplay } from './store';

const { sql } = Prisma;

const DAY_MS = 86_400_000;

/** OFFSET 0 keeps the planner from reading every deal to find the levels of one player's. */
const WITH_LEVELS = sql`attempt, LATERAL (SELECT level FROM deal WHERE id = "dealId" OFFSET 0) deal`;

type Filter = Pick<BrowseInput, 'level' | 'playerId'>;

interface Window {
  readonly skip: number;
  readonly take: number;
}

export function listRecent(
  db: Db,
  { level, playerId }: Filter,
  viewer: Viewer,
  { skip, take }: Window,
): Promise<StoredReplay[]> {
  const latest = playerId
    ? sql`
      SELECT attempt.id, "finalAt" FROM ${WITH_LEVELS}
      WHERE "playerId" = ${playerId} AND "finalAt" IS NOT NULL AND seq > 0
        AND ${isAt(level)} AND ${isOpenTo(viewer)}`
    : sql`
      SELECT line.* FROM (${lists(level, viewer)}) lists, LATERAL (
        SELECT id, "finalAt" FROM attempt
        WHERE "listKey" = lists.name AND "finalAt" <= until AND "opensAt" <= until
          AND ${isOpenTo(viewer)}
        ORDER BY "finalAt" DESC, id ${firstRows(skip + take)}
      ) line`;
  return list(db, sql`${latest} ORDER BY "finalAt" DESC, id OFFSET ${skip} LIMIT ${take}`);
}

/**
 * Each list's key, and the time at which to begin reading it. A hole's is the close of the latest one
 * that the viewer may see, which passes over a whole field that is still closed to them.
 */
function lists(level: Level | undefined, viewer: Viewer): Prisma.Sql {
  const lastClose = closeOf(lastClosedDay(viewer.now));
  return sql`
    SELECT 'other/' || level AS name, 'infinity'::timestamp AS until
    FROM unnest(${level ? [level] : [...LEVELS, 'free']}::text[]) level
    UNION ALL
    SELECT 'hole/' || level, coalesce(max("closesAt"), ${lastClose})
    FROM unnest(${level ? [level] : LEVELS}::text[]) level
    LEFT JOIN (${openHoles(viewer.now, viewer)}) holes USING (level)
    GROUP BY level`;
}

/** The best line on each deal of the last 24 hours: nearest to perfect first, then hardest. */
export function listBest(
  db: Db,
  { level, playerId }: Filter,
  viewer: Viewer,
  { skip, take }: Window,
): Promise<StoredReplay[]> {
  const lines = playerId
    ? bestOfPlayer(playerId, level, viewer)
    : sql`${bestOfHoles(level, viewer)} UNION ALL ${bestOfRaces(level, viewer, skip + take)}`;
  return list(
    db,
    sql`
    SELECT id FROM (${lines}) lines
    ORDER BY behind, array_position(${LEVELS}::text[], level) DESC, "finalMs", id
    OFFSET ${skip} LIMIT ${take}`,
  );
}

/** A player has one attempt that counts on each deal, so each of theirs is their best on it. */
function bestOfPlayer(playerId: string, level: Level | undefined, viewer: Viewer): Prisma.Sql {
  return sql`
    SELECT attempt.id, behind, "finalMs", level FROM ${WITH_LEVELS}
    WHERE "playerId" = ${playerId} AND "finalAt" > ${after(viewer.now, -DAY_MS)} AND seq > 0
      AND ${isAt(level)} AND ${isRanked(viewer)}`;
}

/** Holes are few and their fields large, so this looks up the first line of each. */
function bestOfHoles(level: Level | undefined, viewer: Viewer): Prisma.Sql {
  return sql`
    SELECT line.*, level FROM (${openHoles(after(viewer.now, -DAY_MS), viewer)}) holes, LATERAL (
      SELECT id, behind, "finalMs" FROM attempt
      WHERE "dealId" = holes."dealId" AND behind IS NOT NULL AND ${countsToday(viewer)}
      ORDER BY behind, "finalMs", id LIMIT 1
    ) line
    WHERE ${isAt(level)}`;
}

/**
 * Races and challenges are many and their fields small, so this goes down the lines of each level
 * and day, and keeps those that nothing on their deal beats. OFFSET 0 keeps the planner from
 * making that a join of all the day's lines.
 */
function bestOfRaces(level: Level | undefined, viewer: Viewer, most: number): Prisma.Sql {
  const days = [dayOf(after(viewer.now, -DAY_MS)), dayOf(viewer.now)];
  return sql`
    SELECT line.*, level
    FROM unnest(${level ? [level] : LEVELS}::text[]) level, unnest(${days}::text[]) day, LATERAL (
      SELECT id, behind, "finalMs" FROM (
        SELECT * FROM attempt
        WHERE "listKey" = 'other/' || level AND "finalDay" = day AND ${countsToday(viewer)}
      ) own
      WHERE NOT EXISTS (
        SELECT FROM attempt
        WHERE "dealId" = own."dealId" AND (behind, "finalMs", id) < (own.behind, own."finalMs", own.id)
          AND behind IS NOT NULL AND "listKey" IS NOT NULL AND ${countsToday(viewer)}
        OFFSET 0
      )
      ORDER BY behind, "finalMs", id ${firstRows(most)}
    ) line`;
}

/** The subquery hides the time from the planner, which might fetch a whole day and sort it. */
function countsToday(viewer: Viewer): Prisma.Sql {
  return sql`"finalAt" > (SELECT ${after(viewer.now, -DAY_MS)}::timestamp) AND ${isRanked(viewer)}`;
}

function isRanked(viewer: Viewer): Prisma.Sql {
  return sql`contest = ANY(${contestsWhere('ranked')}) AND NOT superseded AND ${isOpenTo(viewer)}`;
}

/** The holes that had not closed at a time, and whose replays the viewer may see now. */
function openHoles(unclosedAt: Date, viewer: Viewer): Prisma.Sql {
  return sql`
    SELECT "dealId", level, "closesAt"
    FROM hole JOIN round USING (day) JOIN deal ON deal.id = "dealId"
    WHERE hole.day > ${lastClosedDay(unclosedAt)}
      AND ${isContestOpenTo(sql`hole.id`, sql`round."closesAt"`, viewer)}
    OFFSET 0`;
}

/** The other lines on a replay's deal: the viewer's own first, then the best. */
export function listRivals(
  db: Db,
  { id, dealId, contest }: StoredReplay,
  viewer: Viewer,
  take: number,
): Promise<StoredReplay[]> {
  const others = sql`
    SELECT id, "playerId", "bestScore", "bestMs" FROM attempt
    WHERE "dealId" = ${dealId} AND id <> ${id} AND seq > 0 AND ${isOpenTo(viewer)}`;
  // Nothing makes an attempt at a challenge final when its time runs out, so the index lacks it.
  // A challenge's field is small enough to sort.
  const best =
    contest === 'challenge'
      ? others
      : sql`${others} AND behind IS NOT NULL ORDER BY behind, "finalMs", id LIMIT ${take}`;
  return list(
    db,
    sql`
    SELECT id FROM ((${others} AND "playerId" = ${viewer.playerId}) UNION (${best})) lines
    ORDER BY "playerId" = ${viewer.playerId} DESC, "bestScore", "bestMs", id LIMIT ${take}`,
  );
}

/** The subquery hides the count from the planner, which for a late page would sort a whole list. */
function firstRows(count: number): Prisma.Sql {
  return sql`LIMIT (SELECT ${count}::int)`;
}

function isAt(level: Level | undefined): Prisma.Sql {
  return level ? sql`level = ${level}` : sql`true`;
}

async function list(db: Db, idsInOrder: Prisma.Sql): Promise<StoredReplay[]> {
  // Raw SQL: the access rule picks the rows. The client then reads them.
  const rows = await db.$queryRaw<{ id: string }[]>(idsInOrder);
  return findReplays(
    db,
    rows.map(({ id }) => id),
  );
}
