import type { Level, Random } from '@under-par/engine';
import { RACE_TIMES, ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '@under-par/protocol';

import { msBetween } from '../clock';

export interface Member {
  readonly playerId: string;
  readonly name: string;
  readonly ready: boolean;
  readonly seenAt: Date;
}

export interface Room {
  readonly id: string;
  readonly code: string;
  readonly hostId: string;
  readonly level: Level;
  readonly capSeconds: number;
  /** In order of arrival. */
  readonly members: readonly Member[];
}

/** A moment, and who is watching the room at it. */
export interface Attendance {
  readonly now: Date;
  readonly watchers: ReadonlySet<string>;
}

export function newRoomCode(random: Random): string {
  const letter = (): string => ROOM_CODE_ALPHABET.charAt(random(ROOM_CODE_ALPHABET.length));
  return Array.from({ length: ROOM_CODE_LENGTH }, letter).join('');
}

export function isMember(room: Room, playerId: string): boolean {
  return room.members.some((member) => member.playerId === playerId);
}

/** Those whom a race would seat now. */
export function presentMembers(room: Room, { now, watchers }: Attendance): Member[] {
  return room.members.filter(
    ({ playerId, seenAt }) =>
      watchers.has(playerId) || msBetween(seenAt, now) <= RACE_TIMES.presenceMs,
  );
}

/** Who gives way to a newcomer in a full room: the longest absent, but never the host. */
export function longestAbsent(room: Room, attendance: Attendance): Member | undefined {
  const present = presentMembers(room, attendance);
  return room.members
    .filter((member) => !present.includes(member) && member.playerId !== room.hostId)
    .sort((a, b) => msBetween(b.seenAt, a.seenAt))[0];
}
