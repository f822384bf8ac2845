// How long a room waits for someone who is away, and what it does then.
import { RACE_TIMES } from '@under-par/protocol';

import { after, earliest, latest, msBetween } from '../../platform/clock';
import { isUnderWay, lastFinishOf, phaseOf, seatOf } from '../races';
import { awaySince, droppedFrom, isAway, isInMatch, isPresent, lineupOf } from './attendance';
import { type Member, memberOf, peopleOf, type RoomState } from './room';

interface Wait {
  readonly member: Member;
  /** Null for someone who is looking at the room. Their own page decides when they are idle. */
  readonly endsAt: Date | null;
}

/** Whom the rematch is waiting for. Until someone is ready for one, that is nobody. */
export function waitsOf(state: RoomState): Wait[] {
  const ready = readyOnes(state);
  if (phaseOf(state.race, state.now) !== 'finished' || ready.length === 0) return [];
  return [...lineupOf(state), ...droppedFrom(state)]
    .filter((one) => one.strength === null && (!one.ready || isAway(state, one)))
    .map((member) => ({ member, endsAt: waitEnd(state, member, ready) }))
    .filter(({ endsAt }) => !isPast(endsAt, state.now));
}

/** Whether a race has ended, someone is here and ready for the next, and nobody is waited for. */
export function agreesOnRematch(state: RoomState): boolean {
  const finished = phaseOf(state.race, state.now) === 'finished';
  return finished && isAnyoneWaiting(state) && waitsOf(state).length === 0;
}

/** When a rematch that waits only for people who are away starts without them. */
export function rematchDeadline(state: RoomState): Date | null {
  const waits = waitsOf(state);
  if (waits.length === 0 || !isAnyoneWaiting(state)) return null;
  if (!waits.every(({ member }) => isAway(state, member))) return null;
  return latest(state.now, ...waits.map(({ endsAt }) => endsAt));
}

/** Who should take the roles that have fallen vacant, if anyone can. */
export function successorsOf(state: RoomState): { hostId?: string; ownerId?: string } {
  const { room, watchers, now } = state;
  const people = peopleOf(room);
  const present = people.filter((member) => isPresent(state, member));
  const here = present.filter((member) => !isAway(state, member));
  const host = memberOf(room, room.hostId);
  const vacant = !host || host.stance === 'out' || isPast(hostDeadline(state), now);
  const successor =
    here.find(({ playerId }) => watchers.has(playerId)) ??
    here[0] ??
    present[0] ??
    (host ? undefined : people[0]);
  const [senior] = people.toSorted((a, b) => msBetween(b.joinedAt, a.joinedAt));
  return {
    ...(vacant && successor && successor !== host && { hostId: successor.playerId }),
    ...(!memberOf(room, room.ownerId) && senior && { ownerId: senior.playerId }),
  };
}

/** When someone's continued absence will next pass the host's role or start a rematch. */
export function nextDeadline(state: RoomState): Date | null {
  const { room, watchers, now } = state;
  const others = peopleOf(room).some(
    ({ playerId }) => playerId !== room.hostId && watchers.has(playerId),
  );
  const deadlines = [
    others ? hostDeadline(state) : null,
    ...waitsOf(state).map(({ endsAt }) => endsAt),
  ];
  return earliest(deadlines.filter((at) => !isPast(at, now)));
}

function readyOnes(state: RoomState): Member[] {
  return lineupOf(state).filter(({ ready }) => ready);
}

function isAnyoneWaiting(state: RoomState): boolean {
  return readyOnes(state).some((member) => !isAway(state, member));
}

function waitEnd(state: RoomState, member: Member, ready: readonly Member[]): Date | null {
  const { race, watchers } = state;
  const watching = watchers.has(member.playerId);
  const since = awaySince(state, member);
  if (!since) return watching ? null : after(member.seenAt, RACE_TIMES.presenceMs);
  // Someone who has been away for the whole of the last race is not waited for a second time.
  const missed = seatOf(race, member.playerId)?.absent === true;
  if (missed && race?.settledAt && since < race.settledAt) return since;
  // With no socket they may have gone for good, so the wait is short unless they are in a match.
  if (!watching && !isInMatch(state, member)) return after(since, RACE_TIMES.presenceMs);
  return awayDeadline(since, member, ready);
}

/** The wait starts when they went away, or when the last other member became ready if later. */
function awayDeadline(awayAt: Date, member: Member, ready: readonly Member[]): Date {
  const marks = ready.filter((one) => one !== member).map(({ readyAt }) => readyAt);
  return after(latest(awayAt, ...marks), RACE_TIMES.awayMs);
}

function hostDeadline(state: RoomState): Date | null {
  const { room, race, watchers } = state;
  const host = memberOf(room, room.hostId);
  if (!host) return null;
  if (!watchers.has(host.playerId)) return after(host.leftAt ?? host.seenAt, RACE_TIMES.presenceMs);
  if (!host.awayAt) return null;
  // A host is needed to start a room's first race, and to end one that waits for people away.
  if (!race)
    return isAnyoneWaiting(state) ? awayDeadline(host.awayAt, host, readyOnes(state)) : null;
  const since = isUnderWay(race) ? heldUpSince(state) : null;
  return since && after(latest(host.awayAt, since), RACE_TIMES.awayMs);
}

/** When the last of the racers who are here finished, if they all have. */
function heldUpSince(state: RoomState): Date | null {
  const here = peopleOf(state.room).filter((one) => isPresent(state, one) && !isAway(state, one));
  return lastFinishOf(here.flatMap(({ playerId }) => seatOf(state.race, playerId) ?? []));
}

function isPast(time: Date | null, now: Date): boolean {
  return time !== null && time <= now;
}
