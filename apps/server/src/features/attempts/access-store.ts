import { contestsWhere } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';

export interface Viewer {
  readonly playerId: string | null;
  readonly now: Date;
}

/**
 * The one access rule, as a condition on the table `attempt`. A replay shows the whole deal, so it
 * opens when its contest has ended, and in some contests also to whoever has finished their own.
 * It is raw SQL because lists must apply it before they sort and cut.
 */
export function isOpenTo(viewer: Viewer): Prisma.Sql {
  return Prisma.sql`(
    NOT attempt.hidden
    AND (attempt."finalAt" IS NOT NULL OR attempt."closesAt" <= ${viewer.now})
    AND (attempt."opensAt" <= ${viewer.now}
      OR attempt.contest = ANY(${contestsWhere('opensToFinishers')})
      AND ${hasFinished(Prisma.sql`attempt."contestId"`, viewer)})
  )`;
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

function hasFinished(contestId: Prisma.Sql, { playerId, now }: Viewer): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM attempt own
    WHERE own."contestId" = ${contestId} AND own."playerId" = ${playerId}
      AND NOT own.superseded AND (own."finalAt" IS NOT NULL OR own."closesAt" <= ${now})
  )`;
}

/** Those of these attempts whose replays the viewer may see. */
export async function openReplays(
  db: Db,
  attemptIds: readonly string[],
  viewer: Viewer,
): Promise<Set<string>> {
  if (attemptIds.length === 0) return new Set();
  // Raw SQL: the access rule.
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM attempt WHERE id = ANY(${attemptIds}) AND ${isOpenTo(viewer)}`;
  return new Set(rows.map(({ id }) => id));
}
