import { COLUMN_CARDS } from '@under-par/engine';
import {
  type AttemptView,
  LIMITS,
  type MemberView,
  RACE_TIMES,
  type RaceView,
  type RoomView,
  type SeatView,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { hasFreeSeat, isTonight, numberingAfter, phaseOf, type Race, seatOf } from '../races/race';
import { isAway, isInMatch, isPresent, lineupOf, queueOf, type Scene } from './attendance';
import { isRemoved, type Member, memberOf } from './room';
import { rematchLapse, waitsOf } from './waiting';

export type RoomFacts = Scene & Pick<RoomView, 'scorecard' | 'tally'>;

interface Caller {
  readonly playerId: string | null;
  readonly attempt: AttemptView | null;
  readonly inviteOrigin: string | undefined;
}

/** A room as anyone with its link may see it, plus the caller's own attempt. */
export function roomView(facts: RoomFacts, caller: Caller): RoomView {
  const { room, race, now } = facts;
  const { playerId, inviteOrigin } = caller;
  const phase = phaseOf(race, now);
  const own = memberOf(room, playerId);
  const isIn = (own?.stance ?? 'out') !== 'out';
  const waitEndsAt = rematchLapse(facts);
  return {
    code: room.code,
    inviteUrl: inviteOrigin === undefined ? null : `${inviteOrigin}/race/${room.code}`,
    name: room.name,
    phase,
    ownerId: room.ownerId,
    hostId: room.hostId,
    callerId: playerId,
    role: isRemoved(room, playerId) ? 'removed' : isIn ? 'member' : 'visitor',
    reserved:
      own?.reserved === true && race !== undefined && hasFreeSeat(race) && !seatOf(race, playerId),
    level: room.level,
    capSeconds: room.capSeconds,
    format: room.format,
    matchLength: room.matchLength,
    members: memberViews(facts),
    raceId: race?.id ?? null,
    race: race ? raceView(race, now) : null,
    nextLeg: numberingAfter(race, room, now).leg,
    waitEndsInMs: waitEndsAt && msBetween(now, waitEndsAt),
    startsInMs: race && phase === 'countdown' ? msBetween(now, race.startsAt) : null,
    endsInMs: race && phase !== 'finished' ? Math.max(0, msBetween(now, race.endsAt)) : null,
    seats: race ? raceSeats(race) : lineupOf(facts).map(lobbySeat),
    scorecard: facts.scorecard,
    tally: facts.tally,
    attempt: caller.attempt,
  };
}

function isListed(scene: Scene, member: Member): boolean {
  if (member.strength !== null || isPresent(scene, member) || isInMatch(scene, member)) return true;
  if (seatOf(scene.race, member.playerId)?.finalAt === null) return true;
  const awayMs = msBetween(member.leftAt ?? member.seenAt, scene.now);
  return member.stance !== 'out' && awayMs < RACE_TIMES.listedMs;
}

function memberViews(scene: Scene): MemberView[] {
  const lineup = lineupOf(scene);
  const queue = queueOf(scene).slice(LIMITS.seatsInRoom);
  const awaited = waitsOf(scene).map(({ member }) => member);
  const listed = scene.room.members.filter((member) => isListed(scene, member));
  return listed.map((member) => {
    const { playerId, name, strength } = member;
    const bot = strength !== null;
    return {
      playerId,
      name,
      bot,
      strength,
      online: bot || scene.watchers.has(playerId),
      away: isAway(scene, member),
      ready: bot || member.ready,
      awaited: awaited.includes(member),
      seated: lineup.includes(member),
      queued: queue.indexOf(member) + 1 || null,
      spectating: member.stance === 'spectating',
    };
  });
}

function raceView(race: Race, now: Date): RaceView {
  return {
    number: race.number,
    leg: race.leg,
    level: race.level,
    capSeconds: race.capSeconds,
    format: race.format,
    matchLength: race.matchLength,
    perfect: race.settledAt || race.format === 'stroke' ? race.perfect : null,
    tonight: isTonight(race, now),
    endedBy: race.endedBy,
  };
}

function raceSeats(race: Race): SeatView[] {
  return race.seats.map((seat) => ({
    playerId: seat.playerId,
    name: seat.name,
    bot: seat.bot,
    left: seat.left,
    best: seat.best,
    timeMs: seat.timeMs,
    seq: seat.seq,
    final: seat.finalAt !== null,
    absent: seat.absent && !seat.finalAt,
    absentAgain: seat.absentAgain && !seat.finalAt,
    exit: seat.exit ?? (seat.absent && seat.finalAt ? 'absent' : null),
    place: seat.place,
    replayId: race.settledAt && !seat.hidden ? seat.attemptId : null,
  }));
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
