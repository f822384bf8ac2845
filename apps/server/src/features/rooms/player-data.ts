import type { Db } from '../../platform/db/database';
import { afterCommit } from '../../platform/db/transaction';
import type { Environment } from '../environment';
import type { PlayerData } from '../players';
import { updateRoom } from './store';

/** After the commit, tells the watchers of this player's rooms to read them again. */
export async function announceToRoomsOf(
  tx: Db,
  playerId: string,
  announcer: Environment['announcer'],
): Promise<void> {
  const rooms = await tx.room.findMany({ where: { members: { some: { playerId } } } });
  for (const { code } of rooms) afterCommit(tx, () => announcer.roomChanged(code));
}

export function roomData({ announcer }: Environment): PlayerData {
  return {
    async lock(tx, playerIds) {
      // Raw SQL: a lock.
      await tx.$executeRaw`
        SELECT FROM room WHERE id IN (SELECT "roomId" FROM member WHERE "playerId" = ANY(${playerIds}))
        ORDER BY id FOR NO KEY UPDATE`;
    },

    async merge(tx, { fromId, toId, now }) {
      const [from, to] = [{ playerId: fromId }, { playerId: toId }];
      await tx.room.updateMany({ where: { ownerId: fromId }, data: { ownerId: toId } });
      await tx.room.updateMany({ where: { hostId: fromId }, data: { hostId: toId } });
      await tx.member.deleteMany({ where: { ...from, room: { members: { some: to } } } });
      await tx.member.updateMany({ where: from, data: to });

      // Signing in is no way round a removal, except for the room's owner.
      await tx.removal.deleteMany({ where: { ...from, room: { removals: { some: to } } } });
      await tx.removal.updateMany({ where: from, data: to });
      await tx.removal.deleteMany({ where: { ...to, room: { ownerId: toId } } });
      const removed = (until: { gt: Date } | null) => ({
        ...to,
        room: { removals: { some: { ...to, until } } },
      });
      await tx.member.updateMany({ where: removed({ gt: now }), data: { stance: 'out' } });
      await tx.member.deleteMany({ where: removed(null) });
      await announceToRoomsOf(tx, toId, announcer);
    },

    /** Their roles pass to the member of longest standing. A room left empty loses its name. */
    async erase(tx, playerId) {
      await announceToRoomsOf(tx, playerId, announcer);
      await tx.member.deleteMany({ where: { playerId } });
      await tx.removal.deleteMany({ where: { playerId } });
      const rooms = await tx.room.findMany({
        where: { OR: [{ ownerId: playerId }, { hostId: playerId }] },
        include: {
          members: {
            where: { strength: null },
            orderBy: [{ joinedAt: 'asc' }, { arrival: 'asc' }],
            take: 1,
          },
        },
      });
      for (const { id, ownerId, hostId, members } of rooms) {
        const seniorId = members[0]?.playerId;
        const orphaned = seniorId ? { ownerId: seniorId } : { name: null, hiddenName: null };
        if (ownerId === playerId) await updateRoom(tx, id, orphaned);
        if (hostId === playerId && seniorId) await updateRoom(tx, id, { hostId: seniorId });
      }
    },

    async export(db, playerId) {
      const memberships = await db.member.findMany({
        where: { playerId },
        orderBy: { joinedAt: 'asc' },
        include: { room: true },
      });
      return {
        rooms: memberships.map(({ room: { code, name, ownerId }, joinedAt }) => ({
          code,
          name,
          owner: ownerId === playerId,
          joinedAt,
        })),
      };
    },
  };
}
