// What acts leave behind: the causes for which attempts are hidden, and the log.
import type { ActKind, ActView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { ModeratorAct } from '../../platform/db/generated/client';

export type Cause = 'result' | 'results' | 'ban';

const ACTS_IN_PAGE = 50;
const NAMED = { select: { id: true, name: true } };

export async function findOwner(db: Db, attemptId: string): Promise<string | undefined> {
  const where = { id: attemptId, player: { deletedAt: null, bot: false } };
  return (await db.attempt.findFirst({ where }))?.playerId;
}

export async function hasAccount(db: Db, id: string): Promise<boolean> {
  return (await db.player.count({ where: { id, user: { username: { not: null } } } })) > 0;
}

export async function findAttemptIds(db: Db, playerId: string): Promise<string[]> {
  const attempts = await db.attempt.findMany({ where: { playerId }, select: { id: true } });
  return attempts.map(({ id }) => id);
}

export async function findHiddenBy(db: Db, playerId: string, cause: Cause): Promise<string[]> {
  const rows = await db.hiding.findMany({ where: { cause, attempt: { playerId } } });
  return rows.map(({ attemptId }) => attemptId);
}

/** Gives the attempts that are to be hidden. */
export async function addCause(tx: Db, ids: string[], cause: Cause): Promise<string[]> {
  const data = ids.map((attemptId) => ({ attemptId, cause }));
  await tx.hiding.createMany({ data, skipDuplicates: true });
  return ids;
}

/** Gives the attempts that nothing hides any more. */
export async function removeCause(tx: Db, ids: string[], cause: Cause): Promise<string[]> {
  const where = { attemptId: { in: ids } };
  await tx.hiding.deleteMany({ where: { ...where, cause } });
  const kept = new Set((await tx.hiding.findMany({ where })).map(({ attemptId }) => attemptId));
  return ids.filter((id) => !kept.has(id));
}

export async function logAct(tx: Db, data: Omit<ModeratorAct, 'number'>): Promise<void> {
  await tx.moderatorAct.createMany({ data });
}

/** The latest first. */
export async function findActs(
  db: Db,
  { playerId, before }: { playerId?: string; before?: number | undefined },
): Promise<ActView[]> {
  const acts = await db.moderatorAct.findMany({
    where: { playerId, number: { lt: before } },
    orderBy: { number: 'desc' },
    take: ACTS_IN_PAGE,
    include: { player: NAMED, moderator: NAMED },
  });
  return acts.map(({ number, kind, undo, target, player, moderator, byOperator, at }) => ({
    number,
    kind: kind as ActKind,
    undo,
    target: player && (target ?? player.id),
    player,
    by: byOperator ? 'operator' : (moderator ?? 'deleted'),
    at: at.toISOString(),
  }));
}
