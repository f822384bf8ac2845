import { randomUUID } from 'node:crypto';

import type { Level } from '@under-par/engine';

import type { Db } from '../db/database';
import type { Room } from './room';

/** Makes a room with its host as the first member. Says false if the code is taken. */
export async function insertRoom(
  tx: Db,
  room: Pick<Room, 'code' | 'hostId' | 'level' | 'capSeconds'>,
  now: Date,
): Promise<boolean> {
  const id = randomUUID();
  const { count } = await tx.room.createMany({
    data: { ...room, id, ownerId: room.hostId, createdAt: now },
    skipDuplicates: true,
  });
  if (count === 1) await insertMember(tx, id, room.hostId, now);
  return count === 1;
}

export async function findRoom(db: Db, code: string): Promise<Room | undefined> {
  const row = await db.room.findUnique({
    where: { code },
    include: {
      members: { orderBy: { arrival: 'asc' }, include: { player: { select: { name: true } } } },
    },
  });
  if (!row) return undefined;
  return {
    id: row.id,
    code,
    hostId: row.hostId,
    level: row.level as Level,
    capSeconds: row.capSeconds,
    members: row.members.map(({ playerId, player, ready, seenAt }) => ({
      playerId,
      name: player.name,
      ready,
      seenAt,
    })),
  };
}

/** Locks a room until the transaction ends, and reads it. Changes to one room take turns. */
export async function lockRoom(tx: Db, code: string): Promise<Room | undefined> {
  await tx.$queryRaw`SELECT 1 FROM room WHERE code = ${code} FOR NO KEY UPDATE`;
  return findRoom(tx, code);
}

export async function updateRoom(
  db: Db,
  id: string,
  data: Partial<Pick<Room, 'hostId' | 'level' | 'capSeconds'>>,
): Promise<void> {
  await db.room.updateMany({ where: { id }, data });
}

export async function insertMember(
  db: Db,
  roomId: string,
  playerId: string,
  now: Date,
): Promise<void> {
  await db.member.createMany({ data: { roomId, playerId, seenAt: now } });
}

export async function deleteMember(db: Db, roomId: string, playerId: string): Promise<void> {
  await db.member.deleteMany({ where: { roomId, playerId } });
}

/** Notes that a member is about. For anyone else it does nothing. */
export async function touchMember(
  db: Db,
  code: string,
  playerId: string,
  now: Date,
): Promise<void> {
  await db.member.updateMany({ where: { playerId, room: { code } }, data: { seenAt: now } });
}

export async function setReady(
  db: Db,
  roomId: string,
  playerId: string,
  ready: boolean,
): Promise<void> {
  await db.member.updateMany({ where: { roomId, playerId }, data: { ready } });
}

export async function clearReady(db: Db, roomId: string): Promise<void> {
  await db.member.updateMany({ where: { roomId, ready: true }, data: { ready: false } });
}
