import { COLUMN_CARDS } from '@under-par/engine';
import {
  FORMAT_RULES,
  LIMITS,
  type MemberView,
  RACE_TIMES,
  type RaceView,
  type RoomView,
  type SeatView,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { hasFreeSeat, ownAttemptView, phaseOf, raceTimes, seatOf, seatView } from '../races';
import { isAway, isInMatch, isPresent, lineupOf, queueOf } from './attendance';
import { isTonight, numberingAfter, type RoomRace } from './match';
import { isRemoved, type Member, memberOf, type RoomState } from './room';
import { rematchDeadline, waitsOf } from './waiting';

/** The part of a room's view that depends on who asks. */
export type OwnView = Pick<RoomView, 'callerId' | 'role' | 'reserved' | 'attempt'>;
export type SharedView = Omit<RoomView, keyof OwnView>;

/** A room at one moment, with what everyone sees of it worked out once. */
export type RoomSnapshot = RoomState & { readonly shared: SharedView };

/** A room as anyone with its link may see it, plus the caller's own attempt. */
export function roomView(snapshot: RoomSnapshot, playerId: string | null): RoomView {
  return { ...snapshot.shared, ...ownView(snapshot, playerId) };
}

export function ownView({ room, race, now }: RoomState, playerId: string | null): OwnView {
  const isSeated = seatOf(race, playerId) !== undefined;
  const own = memberOf(room, playerId);
  const isIn = (own?.stance ?? 'out') !== 'out';
  return {
    callerId: playerId,
    role: isRemoved(room, playerId) ? 'removed' : isIn ? 'member' : 'visitor',
    reserved: own?.reserved === true && race !== undefined && hasFreeSeat(race) && !isSeated,
    attempt: race ? ownAttemptView(race, playerId, now) : null,
  };
}

export function sharedView(
  state: RoomState,
  results: Pick<RoomView, 'scorecard' | 'tally'>,
  inviteOrigin: string | undefined,
): SharedView {
  const { room, race, now } = state;
  const phase = phaseOf(race, now);
  const waitEndsAt = rematchDeadline(state);
  return {
    code: room.code,
    inviteUrl: inviteOrigin === undefined ? null : `${inviteOrigin}/race/${room.code}`,
    name: room.name,
    phase,
    ownerId: room.ownerId,
    hostId: room.hostId,
    level: room.level,
    capSeconds: room.capSeconds,
    format: room.format,
    matchLength: room.matchLength,
    undo: room.undo,
    members: memberViews(state),
    hasChallenges: room.hasChallenges,
    tournamentCode: room.tournamentCode,
    raceId: race?.id ?? null,
    race: race ? raceView(race, now) : null,
    nextLeg: numberingAfter(race, room, now).leg,
    waitEndsInMs: waitEndsAt && msBetween(now, waitEndsAt),
    ...raceTimes(race, now),
    seats: race ? race.seats.map((seat) => seatView(race, seat)) : lineupOf(state).map(lobbySeat),
    ...results,
  };
}

function isListed(state: RoomState, member: Member): boolean {
  if (member.strength !== null || isPresent(state, member) || isInMatch(state, member)) return true;
  if (seatOf(state.race, member.playerId)?.finalAt === null) return true;
  const awayMs = msBetween(member.leftAt ?? member.seenAt, state.now);
  return member.stance !== 'out' && awayMs < RACE_TIMES.listedMs;
}

function memberViews(state: RoomState): MemberView[] {
  const lineup = lineupOf(state);
  const queue = queueOf(state).slice(LIMITS.seatsInRoom);
  const placesInQueue = new Map(queue.map((member, index) => [member, index + 1]));
  const awaited = waitsOf(state).map(({ member }) => member);
  const listed = state.room.members.filter((member) => isListed(state, member));
  return listed.map((member) => {
    const { playerId, name, strength } = member;
    const bot = strength !== null;
    return {
      playerId,
      name,
      bot,
      strength,
      online: bot || state.watchers.has(playerId),
      away: isAway(state, member),
      ready: bot || member.ready,
      awaited: awaited.includes(member),
      seated: lineup.includes(member),
      queued: placesInQueue.get(member) ?? null,
      spectating: member.stance === 'spectating',
    };
  });
}

function raceView(race: RoomRace, now: Date): RaceView {
  return {
    number: race.number,
    leg: race.leg,
    level: race.level,
    capSeconds: race.capSeconds,
    format: race.format,
    matchLength: race.matchLength,
    undo: race.undo,
    perfect: race.settledAt || FORMAT_RULES[race.format].showsPerfect ? race.perfect : null,
    tonight: isTonight(race, now),
    endedBy: race.endedBy,
  };
}

function lobbySeat({ playerId, name, strength }: Member): SeatView {
  return {
    playerId,
    name,
    bot: strength !== null,
    left: COLUMN_CARDS,
    best: COLUMN_CARDS,
    timeMs: 0,
    seq: 0,
    final: false,
    absent: false,
    absentAgain: false,
    exit: null,
    place: null,
    replayId: null,
  };
}
