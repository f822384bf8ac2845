import { contestsWhere } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';

export interface Viewer {
  readonly playerId: string | null;
  readonly now: Date;
  /** A moderator does, to review what was hidden. Secret deals stay secret from them too. */
  readonly seesHidden?: boolean | undefined;
}

/** A viewer, or each of those in a column. */
type Viewers = Omit<Viewer, 'playerId'> & { readonly playerId: Viewer['playerId'] | Prisma.Sql };

/**
 * The one access rule, as a condition on the table `attempt`. A replay shows the whole deal, so it
 * opens when its contest has ended, and in some contests also to whoever has finished their own.
 * It is raw SQL because lists must apply it before they sort and cut.
 */
export function isOpenTo(viewer: Viewer): Prisma.Sql {
  return Prisma.sql`(${hasReplay(viewer)} AND ${contestAdmits(viewer)})`;
}

function hasReplay({ now, seesHidden }: Omit<Viewer, 'playerId'>): Prisma.Sql {
  // A deleted player's attempts are hidden too, and have no moves left.
  const isShown = seesHidden
    ? Prisma.sql`(SELECT "deletedAt" FROM player WHERE id = attempt."playerId") IS NULL`
    : Prisma.sql`NOT attempt.hidden`;
  return Prisma.sql`${isShown} AND (attempt."finalAt" IS NOT NULL OR attempt."closesAt" <= ${now})`;
}

function contestAdmits(viewer: Viewers): Prisma.Sql {
  return Prisma.sql`(attempt."opensAt" <= ${viewer.now}
    OR attempt.contest = ANY(${contestsWhere('opensToFinishers')})
    AND ${hasFinished(Prisma.sql`attempt."contestId"`, viewer)})`;
}

/** The same rule for the deal of a hole or a challenge, as a condition on its id and its end. */
export function isContestOpenTo(id: Prisma.Sql, opensAt: Prisma.Sql, viewer: Viewer): Prisma.Sql {
  return Prisma.sql`(${opensAt} <= ${viewer.now} OR ${hasFinished(id, viewer)})`;
}

export async function isContestOpen(
  db: Db,
  contest: { id: string; opensAt: Date },
  viewer: Viewer,
): Promise<boolean> {
  if (contest.opensAt <= viewer.now) return true;
  const finished = hasFinished(Prisma.sql`${contest.id}`, viewer);
  // Raw SQL: it shares `hasFinished` with the access rule.
  return (await db.$queryRaw<[{ open: boolean }]>`SELECT ${finished} AS open`)[0].open;
}

/** OFFSET 0 keeps it one look-up in an index. The planner might otherwise hash every attempt. */
function hasFinished(contestId: Prisma.Sql, { playerId, now }: Viewers): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM attempt own
    WHERE own."contestId" = ${contestId} AND own."playerId" = ${playerId}
      AND NOT own.superseded AND (own."finalAt" IS NOT NULL OR own."closesAt" <= ${now})
    OFFSET 0
  )`;
}

/** Those of these attempts whose replays the viewer may see. */
export async function openReplays(
  db: Db,
  attemptIds: readonly string[],
  { playerId, now, seesHidden }: Viewer,
): Promise<Set<string>> {
  const isOpen = await replaysOpenTo(db, attemptIds, [playerId], now, seesHidden);
  return new Set(attemptIds.filter((id) => isOpen(id, playerId)));
}

type IsOpen = (attemptId: string, viewerId: string | null) => boolean;

/** The same for many viewers, at a cost that grows with the attempts plus the viewers. */
export async function replaysOpenTo(
  db: Db,
  attemptIds: readonly string[],
  viewerIds: readonly (string | null)[],
  now: Date,
  seesHidden = false,
): Promise<IsOpen> {
  if (attemptIds.length === 0) return () => false;
  // Raw SQL: the access rule, applied once for each contest.
  const contests = await db.$queryRaw<{ ids: string[]; viewers: string[] }[]>`
    SELECT ids, ARRAY(
      SELECT viewer FROM unnest(${viewerIds.map((id) => id ?? '')}::text[]) viewer
      WHERE ${contestAdmits({ playerId: Prisma.sql`viewer`, now })}
    ) AS viewers
    FROM (
      SELECT array_agg(id) AS ids, contest, "contestId", "opensAt" FROM attempt
      WHERE id = ANY(${attemptIds}) AND ${hasReplay({ now, seesHidden })}
      GROUP BY contest, "contestId", "opensAt"
    ) attempt`;
  const viewersOf = new Map<string, Set<string>>();
  for (const { ids, viewers } of contests) {
    const admitted = new Set(viewers);
    for (const id of ids) viewersOf.set(id, admitted);
  }
  return (attemptId, viewerId) => viewersOf.get(attemptId)?.has(viewerId ?? '') ?? false;
}
