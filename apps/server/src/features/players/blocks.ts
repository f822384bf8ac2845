import { ok, refuse, type Result } from '@under-par/engine';
import { LIMITS, type PlayerView } from '@under-par/protocol';

import type { Database, Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import type { PlayerData } from './player-data';
import { findPerson, lockPlayers } from './store';

export interface Block {
  readonly playerId: string;
  readonly blockedId: string;
}

/** Whom a player has blocked. Nobody else is shown the list. */
export class Blocks {
  constructor(private readonly db: Database) {}

  of(playerId: string): Promise<PlayerView[]> {
    return findBlocked(this.db, playerId);
  }

  set(
    playerId: string,
    otherId: string,
    blocked: boolean,
  ): Promise<Result<PlayerView[], 'unknown-player' | 'own-player' | 'too-many-blocks'>> {
    return transaction(this.db, async (tx) => {
      const other = await findPerson(tx, otherId);
      if (other?.id === playerId) return refuse('own-player');
      if (!other || !(await lockPlayers(tx, [playerId, other.id]))) return refuse('unknown-player');
      const block = { playerId, blockedId: other.id };
      const others = await tx.block.count({ where: { playerId, blockedId: { not: other.id } } });
      if (blocked && others >= LIMITS.blocksOfPlayer) return refuse('too-many-blocks');
      await (blocked
        ? tx.block.createMany({ data: block, skipDuplicates: true })
        : tx.block.deleteMany({ where: block }));
      return ok(await findBlocked(tx, playerId));
    });
  }
}

function findBlocked(db: Db, playerId: string): Promise<PlayerView[]> {
  return db.player.findMany({
    where: { blockedBy: { some: { playerId } } },
    orderBy: { name: 'asc' },
    select: { id: true, name: true },
  });
}

export async function findBlocksAmong(db: Db, ids: string[]): Promise<Block[]> {
  if (ids.length < 2) return [];
  return db.block.findMany({ where: { playerId: { in: ids }, blockedId: { in: ids } } });
}

const naming = (id: string) => ({ where: { OR: [{ playerId: id }, { blockedId: id }] } });

export const blockData: PlayerData = {
  /** Signing in is no way round a block. */
  async merge(tx, { fromId, toId }) {
    const merged = (id: string): string => (id === fromId ? toId : id);
    const data = (await tx.block.findMany(naming(fromId)))
      .map(({ playerId, blockedId }) => ({
        playerId: merged(playerId),
        blockedId: merged(blockedId),
      }))
      .filter(({ playerId, blockedId }) => playerId !== blockedId);
    await tx.block.deleteMany(naming(fromId));
    await tx.block.createMany({ data, skipDuplicates: true });
  },

  async erase(tx, playerId) {
    await tx.block.deleteMany(naming(playerId));
  },

  export: async (db, playerId) => ({ blocked: await findBlocked(db, playerId) }),
};
