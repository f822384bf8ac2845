import type { Random } from '@under-par/engine';
import {
  type BotStrength,
  type RaceSettings,
  ROOM_CODE_ALPHABET,
  ROOM_CODE_LENGTH,
} from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { RoomRace } from './match';

export interface Member {
  readonly playerId: string;
  readonly name: string;
  /** A bot's strength. People have none. */
  readonly strength: BotStrength | null;
  readonly ready: boolean;
  /** When they last set that mark. */
  readonly readyAt: Date | null;
  /** `out` is a member who has left for now, until they join again. */
  readonly stance: 'racing' | 'spectating' | 'out';
  readonly joinedAt: Date;
  /** Their last call to a room procedure. */
  readonly seenAt: Date;
  /** Whether they had a socket on the room when it was last looked at. */
  readonly watching: boolean;
  /** When they were found to have stopped watching, unless they have called since. */
  readonly leftAt: Date | null;
  /** Since when they have watched only from another page or a hidden tab. */
  readonly awayAt: Date | null;
  /** Their link was down when the latest race began, so they can still join it. */
  readonly reserved: boolean;
}

export interface Removal {
  readonly playerId: string;
  readonly name: string;
  /** The host removes someone for an evening. A removal by the owner has no end. */
  readonly until: Date | null;
}

export interface RoomKey {
  readonly id: string;
  readonly code: string;
}

export interface Room extends RoomKey, RaceSettings {
  readonly name: string | null;
  /** The name that a moderator hid. */
  readonly hiddenName: string | null;
  readonly ownerId: string;
  readonly hostId: string;
  /** When someone's absence next changes something here. */
  readonly dueAt: Date | null;
  readonly hasChallenges: boolean;
  readonly tournamentCode: string | null;
  /** In order of arrival. */
  readonly members: readonly Member[];
  /** Those in force. */
  readonly removals: readonly Removal[];
}

/** A room at one moment. */
export interface RoomState {
  readonly room: Room;
  /** Its latest race. */
  readonly race: RoomRace | undefined;
  /** The ids of the players who have a socket on it. */
  readonly watchers: ReadonlySet<string>;
  readonly now: Date;
}

/** The same, with the room and any race that is under way locked by this transaction. */
export interface LockedRoom extends RoomState {
  readonly tx: Db;
}

export function newRoomCode(random: Random, length = ROOM_CODE_LENGTH): string {
  const letter = (): string => ROOM_CODE_ALPHABET.charAt(random(ROOM_CODE_ALPHABET.length));
  return Array.from({ length }, letter).join('');
}

export function memberOf(room: Room, playerId: string | null): Member | undefined {
  return room.members.find((member) => member.playerId === playerId);
}

/** The members who are not bots. */
export function peopleOf(room: Room): Member[] {
  return room.members.filter((member) => member.strength === null);
}

export function isHost(room: Room, playerId: string | null): boolean {
  return room.hostId === playerId && memberOf(room, playerId) !== undefined;
}

export function isOwner(room: Room, playerId: string | null): boolean {
  return room.ownerId === playerId && memberOf(room, playerId) !== undefined;
}

export function isRemoved(room: Room, playerId: string | null): boolean {
  return room.removals.some((removal) => removal.playerId === playerId);
}

/** The owner can lift any removal, and the host those for an evening. */
export function removalsLiftedBy(room: Room, playerId: string | null): Removal[] {
  return room.removals.filter(
    ({ until }) => isOwner(room, playerId) || (until !== null && isHost(room, playerId)),
  );
}
