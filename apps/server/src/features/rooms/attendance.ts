import { LIMITS, RACE_TIMES } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { seatOf } from '../races';
import { numberingAfter } from './match';
import { type Member, peopleOf, type RoomState } from './room';

/** Whether a person is watching the room, or has called it in the last 30 s. */
export function isPresent({ watchers, now }: RoomState, member: Member): boolean {
  const called = msBetween(member.seenAt, now) <= RACE_TIMES.presenceMs;
  return member.stance !== 'out' && (watchers.has(member.playerId) || called);
}

/** Since when a person has been on another page, in a hidden tab, or without a link. */
export function awaySince(state: RoomState, member: Member): Date | null {
  if (member.strength !== null) return null;
  if (state.watchers.has(member.playerId)) return member.awayAt;
  return member.leftAt ?? (isPresent(state, member) ? null : member.seenAt);
}

export function isAway(state: RoomState, member: Member): boolean {
  return awaySince(state, member) !== null;
}

/** Whether a person has a seat in the rest of a match, wherever they are. */
export function isInMatch({ room, race, now }: RoomState, member: Member): boolean {
  const raced = member.stance === 'racing' && seatOf(race, member.playerId) !== undefined;
  return raced && numberingAfter(race, room, now).leg > 1;
}

/** The people who want a seat, in the order in which they get one. A match's racers come first. */
export function queueOf(state: RoomState): Member[] {
  const people = peopleOf(state.room).filter(({ stance }) => stance === 'racing');
  return [
    ...people.filter((one) => isInMatch(state, one)),
    ...people.filter((one) => !isInMatch(state, one) && isPresent(state, one)),
  ];
}

/** Those whom a race would seat now. Bots give way to people. */
export function lineupOf(state: RoomState): Member[] {
  const bots = state.room.members.filter((member) => member.strength !== null);
  return [...queueOf(state), ...bots].slice(0, LIMITS.seatsInRoom);
}

/** Those who want a seat, and would have one but that their link dropped a short while ago. */
export function droppedFrom(state: RoomState): Member[] {
  return peopleOf(state.room).filter(
    (member) =>
      member.stance === 'racing' &&
      member.leftAt !== null &&
      msBetween(member.leftAt, state.now) < RACE_TIMES.listedMs &&
      !isPresent(state, member) &&
      !isInMatch(state, member),
  );
}

/** The people who have begun or stopped watching since that was last written down. */
export function watcherChanges({ room, watchers }: RoomState): { came: string[]; went: string[] } {
  const changed = peopleOf(room)
    .filter(({ playerId, watching }) => watching !== watchers.has(playerId))
    .map(({ playerId }) => playerId);
  return {
    came: changed.filter((playerId) => watchers.has(playerId)),
    went: changed.filter((playerId) => !watchers.has(playerId)),
  };
}
