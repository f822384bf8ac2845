import { randomUUID } from 'node:crypto';

import { ok, refuse, type Result } from '@under-par/engine';
import { parseRoomCode, type RaceSettings } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { rowsFor, withDates } from '../../platform/db/rows';
import type { Watchers } from '../../platform/sockets/announcer';
import { withNameHidden } from '../players';
import { getRace, isUnderWay, lockRace, RACE_JSON, raceFromJson, type RaceJson } from '../races';
import type { RoomRace } from './match';
import { insertMembers, returning } from './member-store';
import type { LockedRoom, Member, Room, RoomKey, RoomState } from './room';

const KEY = { id: true, code: true } as const;
const LATEST = { orderBy: { number: 'desc' }, take: 1 } as const;

export interface NewRoom extends RaceSettings {
  readonly ownerId: string;
  readonly name: string | null;
  readonly casual: boolean;
}

/** Makes a room with its owner as host and first member. Gives nothing if the code is taken. */
export async function insertRoom(
  tx: Db,
  room: NewRoom & { code: string },
  now: Date,
): Promise<RoomKey | undefined> {
  const id = randomUUID();
  const data = { ...room, id, hostId: room.ownerId, createdAt: now };
  // Raw SQL: a hot path.
  const inserted = await tx.$executeRaw`
    INSERT INTO room ${rowsFor('room', [data])}
    WHERE NOT EXISTS (SELECT FROM former_code WHERE code = ${room.code}) ON CONFLICT DO NOTHING`;
  if (inserted === 0) return undefined;
  await insertMembers(tx, id, [{ playerId: room.ownerId }], now);
  return { id, code: room.code };
}

export async function isCodeTaken(db: Db, code: string): Promise<boolean> {
  const where = { code };
  return (await db.room.count({ where })) + (await db.formerCode.count({ where })) > 0;
}

/** The id of the room that a code leads this player to. A replaced code works only for members. */
function idByCode(code: string, playerId: string | null): Prisma.Sql {
  return Prisma.sql`coalesce(
    (SELECT id FROM room WHERE code = ${code}),
    (SELECT "roomId" FROM former_code JOIN member USING ("roomId")
      WHERE code = ${code} AND "playerId" = ${playerId})
  )`;
}

export async function findRoomKey(
  db: Db,
  code: string,
  playerId: string | null,
): Promise<RoomKey | undefined> {
  // Raw SQL: it shares `idByCode`.
  const [key] = await db.$queryRaw<RoomKey[]>`
    SELECT id, code FROM room WHERE id = ${idByCode(code, playerId)}`;
  return key;
}

/** Finds a room, and notes a member's call to it. It can lock the room first. */
export async function visitRoom(
  db: Db,
  code: string,
  playerId: string | null,
  now: Date,
  { lock = false } = {},
): Promise<RoomKey | undefined> {
  // Raw SQL: a lock, and a hot path, since every room procedure begins with it.
  const [key] = await db.$queryRaw<RoomKey[]>`
    WITH found AS (
      SELECT id, code FROM room WHERE id = ${idByCode(code, playerId)}
      ${lock ? Prisma.sql`FOR NO KEY UPDATE` : Prisma.empty}
    ), noted AS (
      UPDATE member SET "seenAt" = ${now}, ${returning(now)}
      WHERE "roomId" = (SELECT id FROM found) AND "playerId" = ${playerId}
    )
    SELECT id, code FROM found`;
  return key;
}

export async function lockRoom(tx: Db, id: string): Promise<void> {
  // Raw SQL: a lock.
  await tx.$executeRaw`SELECT FROM room WHERE id = ${id} FOR NO KEY UPDATE`;
}

interface RoomJson {
  readonly row: Omit<Room, 'members' | 'removals'>;
  readonly members: readonly Member[];
  readonly removals: readonly { playerId: string; name: string; until: string | null }[];
  readonly race: RaceJson | null;
}

/** `code` is the one whose `watchers` these are. */
export async function readRoom(
  db: Db,
  { id, code }: RoomKey,
  watchers: Watchers,
  now: Date,
): Promise<RoomState> {
  const name = Prisma.sql`(SELECT name FROM player WHERE id = "playerId")`;
  // Raw SQL: a hot path, which every change to a room takes. See `getRace`.
  const [found] = await db.$queryRaw<{ json: string }[]>`
    SELECT json_build_object(
      'row', room,
      'members', ARRAY(SELECT to_json(one) FROM (
        SELECT *, ${name} FROM member WHERE "roomId" = room.id
      ) one ORDER BY arrival),
      'removals', ARRAY(SELECT to_json(one) FROM (
        SELECT "playerId", until, ${name} FROM removal
        WHERE "roomId" = room.id AND (until IS NULL OR until > ${now})
      ) one ORDER BY name),
      'race', (SELECT ${RACE_JSON} FROM race WHERE "roomId" = room.id ORDER BY number DESC LIMIT 1)
    )::text AS json FROM room WHERE id = ${id}`;
  if (!found) throw new Error(`There is no room ${id}`);
  const json = JSON.parse(found.json) as RoomJson;
  const members = json.members.map(withDates);
  const removals = json.removals.map(({ until, ...removal }) => ({
    ...removal,
    until: until === null ? null : new Date(`${until}Z`),
  }));
  const room = { ...withDates(json.row), members, removals };
  const race = json.race ? (raceFromJson(json.race) as RoomRace) : undefined;
  // Without Redis, or when asked by a code that has since been renewed, some watchers are missing.
  // Members then stay as they were last noted.
  const unseen =
    watchers.complete && code === room.code ? [] : members.filter(({ watching }) => watching);
  const playerIds = [...watchers.playerIds, ...unseen.map(({ playerId }) => playerId)];
  return { room, race, watchers: new Set(playerIds), now };
}

/** Reads a room that is locked. Its race is locked after it, which is the order everywhere. */
export async function readLocked(
  tx: Db,
  key: RoomKey,
  watchers: Watchers,
  now: Date,
): Promise<RoomState> {
  const state = await readRoom(tx, key, watchers, now);
  const { race } = state;
  if (!race || !isUnderWay(race)) return state;
  await lockRace(tx, race.id);
  return { ...state, race: (await getRace(tx, race.id)) as RoomRace };
}

export async function reread({ tx, room, watchers, now }: LockedRoom): Promise<LockedRoom> {
  return { ...(await readRoom(tx, room, { playerIds: watchers, complete: true }, now)), tx };
}

export async function updateRoom(
  db: Db,
  id: string,
  data: Partial<Omit<Room, 'id' | 'members' | 'removals'>>,
): Promise<void> {
  await db.room.updateMany({ where: { id }, data });
}

export async function setRoomNameHidden(tx: Db, id: string, hidden: boolean): Promise<void> {
  await lockRoom(tx, id);
  const room = await tx.room.findUniqueOrThrow({ where: { id } });
  await updateRoom(tx, id, withNameHidden(room, hidden, null));
}

/** Notes that a challenge has been posted, so that the room's pages ask for the list. */
export async function noteChallenge(db: Db, id: string): Promise<void> {
  await db.room.updateMany({ where: { id, hasChallenges: false }, data: { hasChallenges: true } });
}

/** Notes a room's latest tournament, so that its pages hear of it. Gives the room's code. */
export async function noteTournament(db: Db, id: string, tournamentCode: string): Promise<string> {
  return (await db.room.update({ where: { id }, data: { tournamentCode }, select: KEY })).code;
}

export async function replaceCode(tx: Db, room: RoomKey, code: string): Promise<void> {
  await tx.formerCode.createMany({ data: { code: room.code, roomId: room.id } });
  await updateRoom(tx, room.id, { code });
}

export function findFirstDue(db: Db): Promise<(RoomKey & Pick<Room, 'dueAt'>) | null> {
  return db.room.findFirst({
    where: { dueAt: { not: null } },
    orderBy: { dueAt: 'asc' },
    select: { ...KEY, dueAt: true },
  });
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
  const members = {
    some: { playerId: ownerId },
    none: { strength: null, playerId: { not: ownerId } },
  };
  const rooms = await db.room.findMany({
    where: { ownerId, casual: true, name: null, members },
    orderBy: { createdAt: 'desc' },
    select: { ...KEY, races: LATEST },
  });
  return rooms.find(({ races }) =>
    races.every(
      ({ settledAt, leg, matchLength }) => settledAt && (leg >= matchLength || settledAt <= since),
    ),
  );
}

/** Whom a leaderboard is narrowed to: the members of the room that its caller names, if any. */
export async function findMemberIds(
  db: Db,
  text: string | undefined,
): Promise<Result<string[] | undefined, 'unknown-room'>> {
  if (text === undefined) return ok(undefined);
  const code = parseRoomCode(text);
  const select = { members: { select: { playerId: true } } };
  const room = code ? await db.room.findUnique({ where: { code }, select }) : null;
  return room ? ok(room.members.map(({ playerId }) => playerId)) : refuse('unknown-room');
}

/** Empties rooms. One that held races stays for their replays, with no name, members or link. */
export async function clearRooms(tx: Db, ids: string[]): Promise<void> {
  const where = { roomId: { in: ids } };
  await tx.member.deleteMany({ where });
  await tx.removal.deleteMany({ where });
  await tx.formerCode.deleteMany({ where });
  await tx.room.deleteMany({ where: { id: { in: ids }, races: { none: {} } } });
  for (const id of ids)
    await updateRoom(tx, id, { code: id, name: null, hiddenName: null, dueAt: null });
}
