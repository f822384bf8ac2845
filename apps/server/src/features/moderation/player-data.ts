import { findPerson, type PlayerData } from '../players';
import { findActs } from './act-store';
import { ban } from './hiding';

export const moderationData: PlayerData = {
  /** If either is banned, both are from now on. It comes first, while each still has their own results. */
  async merge(tx, { fromId, toId, now }) {
    const players = [await findPerson(tx, fromId), await findPerson(tx, toId)];
    const [free, ...others] = players.filter((player) => player?.bannedAt === null);
    if (free && others.length === 0) await ban(tx, { playerId: free.id, undo: false }, now);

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
    moderation: (await findActs(db, { playerId })).map(({ kind, undo, at }) => ({
      kind,
      undo,
      at,
    })),
  }),
};
