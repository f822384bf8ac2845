import { LIMITS, RACE_TIMES } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { numberingAfter, type Race, seatOf } from '../races/race';
import { type Member, peopleOf, type Room } from './room';

/** A room at a moment, and who is watching it then. */
export interface Scene {
  readonly room: Room;
  readonly race: Race | undefined;
  readonly watchers: ReadonlySet<string>;
  readonly now: Date;
}

/** Whether a person is watching the room, or has called it in the last 30 s. */
export function isPresent({ watchers, now }: Scene, member: Member): boolean {
  const called = msBetween(member.seenAt, now) <= RACE_TIMES.presenceMs;
  return member.stance !== 'out' && (watchers.has(member.playerId) || called);
}

/** Since when a person has been on another page, in a hidden tab, or without a link. */
export function awaySince(scene: Scene, member: Member): Date | null {
  if (member.strength !== null) return null;
  if (scene.watchers.has(member.playerId)) return member.awayAt;
  return member.leftAt ?? (isPresent(scene, member) ? null : member.seenAt);
}

export function isAway(scene: Scene, member: Member): boolean {
  return awaySince(scene, member) !== null;
}

/** Whether a person has a seat in the rest of a match, wherever they are. */
export function isInMatch({ room, race, now }: Scene, member: Member): boolean {
  const raced = member.stance === 'racing' && seatOf(race, member.playerId) !== undefined;
  return raced && numberingAfter(race, room, now).leg > 1;
}

/** The people who want a seat, in the order in which they get one. A match's racers come first. */
export function queueOf(scene: Scene): Member[] {
  const people = peopleOf(scene.room).filter(({ stance }) => stance === 'racing');
  return [
    ...people.filter((one) => isInMatch(scene, one)),
    ...people.filter((one) => !isInMatch(scene, one) && isPresent(scene, one)),
  ];
}

/** Those whom a race would seat now. Bots give way to people. */
export function lineupOf(scene: Scene): Member[] {
  const bots = scene.room.members.filter((member) => member.strength !== null);
  return [...queueOf(scene), ...bots].slice(0, LIMITS.seatsInRoom);
}

/** Those who want a seat, and would have one but that their link dropped a short while ago. */
export function droppedFrom(scene: Scene): Member[] {
  return peopleOf(scene.room).filter(
    (member) =>
      member.stance === 'racing' &&
      member.leftAt !== null &&
      msBetween(member.leftAt, scene.now) < RACE_TIMES.listedMs &&
      !isPresent(scene, member) &&
      !isInMatch(scene, member),
  );
}

/** The people who have begun or stopped watching since that was last written down. */
export function comingsAndGoings({ room, watchers }: Scene): { came: string[]; went: string[] } {
  const changed = peopleOf(room)
    .filter(({ playerId, watching }) => watching !== watchers.has(playerId))
    .map(({ playerId }) => playerId);
  return {
    came: changed.filter((playerId) => watchers.has(playerId)),
    went: changed.filter((playerId) => !watchers.has(playerId)),
  };
}
