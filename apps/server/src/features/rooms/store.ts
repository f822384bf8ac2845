import { randomUUID } from 'node:crypto';

import type { RaceSettings } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Member, Removal, Room, RoomKey } from './room';

export interface NewRoom extends RaceSettings {
  readonly ownerId: string;
  readonly name: string | null;
  readonly casual: boolean;
}

/** Makes a room with its owner as host. Gives nothing if the code is taken. */
export async function insertRoom(
  tx: Db,
  room: NewRoom & { code: string },
  now: Date,
): Promise<RoomKey | undefined> {
  if (await isCodeTaken(tx, room.code)) return undefined;
  const id = randomUUID();
  const { count } = await tx.room.createMany({
    data: { ...room, id, hostId: room.ownerId, createdAt: now },
    skipDuplicates: true,
  });
  return count === 1 ? { id, code: room.code } : undefined;
}

export async function isCodeTaken(db: Db, code: string): Promise<boolean> {
  const found = await db.$queryRaw<unknown[]>`
    SELECT code FROM room WHERE code = ${code} UNION ALL
    SELECT code FROM former_code WHERE code = ${code}`;
  return found.length > 0;
}

/** The room that a code leads this player to. A former code leads only its members. */
export async function findRoomKey(
  db: Db,
  code: string,
  playerId: string | null,
): Promise<RoomKey | undefined> {
  const [key] = await db.$queryRaw<RoomKey[]>`
    SELECT id, code FROM room WHERE code = ${code}
    UNION ALL
    SELECT room.id, room.code FROM former_code
    JOIN room ON room.id = former_code."roomId"
    JOIN member ON member."roomId" = room.id AND member."playerId" = ${playerId}
    WHERE former_code.code = ${code}`;
  return key;
}

export async function getRoom(db: Db, id: string, now: Date): Promise<Room> {
  const [room] = await db.$queryRaw<(Omit<Room, 'members' | 'removals'> & { bars: boolean })[]>`
    SELECT *, EXISTS (SELECT FROM removal WHERE "roomId" = room.id) AS bars
    FROM room WHERE id = ${id}`;
  if (!room) throw new Error(`There is no room ${id}`);
  const members = await db.$queryRaw<Member[]>`
    SELECT member.*, player.name FROM member JOIN player ON player.id = member."playerId"
    WHERE "roomId" = ${id} ORDER BY arrival`;
  return { ...room, members, removals: room.bars ? await findRemovals(db, id, now) : [] };
}

/** Locks a room until the transaction ends. Changes to one room take turns. */
export async function lockRoom(tx: Db, id: string): Promise<void> {
  await tx.$queryRaw`SELECT 1 FROM room WHERE id = ${id} FOR NO KEY UPDATE`;
}

export async function updateRoom(
  db: Db,
  id: string,
  data: Partial<Omit<Room, 'id' | 'members' | 'removals'>>,
): Promise<void> {
  await db.room.updateMany({ where: { id }, data });
}

export async function replaceCode(tx: Db, room: RoomKey, code: string): Promise<void> {
  await tx.formerCode.createMany({ data: { code: room.code, roomId: room.id } });
  await updateRoom(tx, room.id, { code });
}

export async function findFirstDue(db: Db): Promise<(RoomKey & { dueAt: Date }) | undefined> {
  const [room] = await db.$queryRaw<(RoomKey & { dueAt: Date })[]>`
    SELECT id, code, "dueAt" FROM room WHERE "dueAt" IS NOT NULL ORDER BY "dueAt" LIMIT 1`;
  return room;
}

/**
 * A room that "race now" made for this player, that nobody else has joined, and that has neither
 * a race under way nor a match that was left unfinished after `since`.
 */
export async function findCasualRoom(
  db: Db,
  ownerId: string,
  since: Date,
): Promise<RoomKey | undefined> {
  const [room] = await db.$queryRaw<RoomKey[]>`
    SELECT id, code FROM room
    WHERE "ownerId" = ${ownerId} AND casual AND name IS NULL
      AND ARRAY(SELECT "playerId" FROM member WHERE "roomId" = room.id AND strength IS NULL)
        = ARRAY[${ownerId}::text]
      AND NOT EXISTS (
        SELECT FROM (SELECT * FROM race WHERE "roomId" = room.id ORDER BY number DESC LIMIT 1) last
        WHERE "settledAt" IS NULL OR (leg < last."matchLength" AND "settledAt" > ${since})
      )
    ORDER BY "createdAt" DESC LIMIT 1`;
  return room;
}

function findRemovals(db: Db, roomId: string, now: Date): Promise<Removal[]> {
  return db.$queryRaw`
    SELECT removal."playerId", removal.until, player.name
    FROM removal JOIN player ON player.id = removal."playerId"
    WHERE "roomId" = ${roomId} AND (until IS NULL OR until > ${now}) ORDER BY player.name`;
}
