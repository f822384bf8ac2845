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

export async function findOwner(db: Db, attemptId: string): Promise<string | undefined> {
  const where = { id: attemptId, player: { deletedAt: null } };
  return (await db.attempt.findFirst({ where }))?.playerId;
}
