import { NO_NAME } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

export interface FoundPlayer {
  readonly id: string;
  readonly name: string;
  readonly hiddenName: string | null;
  /** The latest, first. */
  readonly attempts: readonly {
    readonly id: string;
    readonly contest: string;
    readonly contestId: string;
    readonly bestScore: number;
    readonly hidden: boolean;
  }[];
}

const MOST_FOUND = 20;
const LATEST_ATTEMPTS = 10;

/** By id, or by a part of the name. */
export function findPlayers(db: Db, text: string): Promise<FoundPlayer[]> {
  const part = { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  return db.player.findMany({
    where: {
      OR: [{ id: text }, { name: part }, { hiddenName: part }],
      mergedInto: null,
      deletedAt: null,
      bot: false,
    },
    orderBy: { createdAt: 'desc' },
    take: MOST_FOUND,
    select: {
      id: true,
      name: true,
      hiddenName: true,
      attempts: {
        orderBy: { startedAt: 'desc' },
        take: LATEST_ATTEMPTS,
        select: { id: true, contest: true, contestId: true, bestScore: true, hidden: true },
      },
    },
  });
}

export async function hideName(db: Db, id: string): Promise<void> {
  await db.$executeRaw`
    UPDATE player SET "hiddenName" = name, name = ${NO_NAME}
    WHERE id = ${id} AND name <> ${NO_NAME} AND NOT bot`;
}

/** Gives the name back, unless the player has chosen another since. */
export async function showName(db: Db, id: string): Promise<void> {
  await db.$executeRaw`
    UPDATE player SET "hiddenName" = NULL,
      name = CASE WHEN name = ${NO_NAME} THEN "hiddenName" ELSE name END
    WHERE id = ${id} AND "hiddenName" IS NOT NULL`;
}

export async function findOwner(db: Db, attemptId: string): Promise<string | undefined> {
  const where = { id: attemptId, player: { deletedAt: null } };
  return (await db.attempt.findFirst({ where }))?.playerId;
}

/** Says whether that is a change. */
export async function setHidden(db: Db, id: string, hidden: boolean): Promise<boolean> {
  return (
    (await db.attempt.updateMany({ where: { id, hidden: !hidden }, data: { hidden } })).count > 0
  );
}
