import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { findRecentRivals } from '../ratings';
import { ban } from './hiding';

/** Of two players who are to be one, the one who is not banned, if the other is. */
async function findNewlyBanned(db: Db, playerIds: string[]): Promise<string | undefined> {
  const free = await db.player.findMany({ where: { id: { in: playerIds }, bannedAt: null } });
  return free.length === 1 ? free[0]?.id : undefined;
}

export const moderationData: PlayerData = {
  async bystanders(tx, playerIds, now) {
    const playerId = await findNewlyBanned(tx, playerIds);
    return playerId === undefined ? [] : findRecentRivals(tx, playerId, now);
  },

  /** If either is banned, both are from now on. It comes first, while each still has their own results. */
  async merge(tx, { fromId, toId, now }) {
    const playerId = await findNewlyBanned(tx, [fromId, toId]);
    if (playerId !== undefined) await ban(tx, { playerId, undo: false }, now);

    await tx.report.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    await tx.report.updateMany({ where: { reporterId: fromId }, data: { reporterId: toId } });
    await tx.report.deleteMany({ where: { playerId: toId, reporterId: toId } });
    await tx.moderatorAct.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
    await tx.moderatorAct.updateMany({
      where: { moderatorId: fromId },
      data: { moderatorId: toId },
    });
  },

  /** The log keeps that something was done, but not to whom or by whom. */
  async erase(tx, playerId) {
    await tx.report.deleteMany({ where: { playerId } });
    await tx.report.updateMany({
      where: { reporterId: playerId },
      data: { reporterId: null, note: null },
    });
    await tx.hiding.deleteMany({ where: { attempt: { playerId } } });
    await tx.moderatorAct.updateMany({
      where: { playerId },
      data: { playerId: null, target: null },
    });
    await tx.moderatorAct.updateMany({
      where: { moderatorId: playerId },
      data: { moderatorId: null },
    });
  },

  /** What was done to them, but not by whom, nor who reported them. */
  export: async (db, playerId) => ({
    reports: await db.report.findMany({
      where: { reporterId: playerId },
      orderBy: { createdAt: 'asc' },
      select: { playerId: true, reason: true, note: true, createdAt: true },
    }),
    moderation: await db.moderatorAct.findMany({
      where: { playerId },
      orderBy: { number: 'desc' },
      select: { kind: true, undo: true, at: true },
    }),
  }),
};
