import { COLUMN_CARDS } from '@under-par/engine';
import type { AttemptView, MemberView, RaceView, RoomView, SeatView } from '@under-par/protocol';

import { msBetween } from '../clock';
import { isTonight, numberingAfter, phaseOf, type Race } from '../races/race';
import { isPresent, lineupOf, type Scene } from './attendance';
import { isRemoved, type Member, memberOf } from './room';

/** How long someone who has gone stays on the list, as away. A locked phone is often back by then. */
const LISTED_AWAY_MS = 10 * 60_000;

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
  const lineup = lineupOf(facts);
  const isIn = (memberOf(room, playerId)?.stance ?? 'out') !== 'out';
  return {
    code: room.code,
    inviteUrl: inviteOrigin === undefined ? null : `${inviteOrigin}/race/${room.code}`,
    name: room.name,
    phase,
    ownerId: room.ownerId,
    hostId: room.hostId,
    role: isRemoved(room, playerId) ? 'removed' : isIn ? 'member' : 'visitor',
    level: room.level,
    capSeconds: room.capSeconds,
    format: room.format,
    matchLength: room.matchLength,
    members: room.members
      .filter((member) => isListed(facts, member))
      .map((member) => memberView(facts, member, lineup.includes(member))),
    raceId: race?.id ?? null,
    race: race ? raceView(race, now) : null,
    nextLeg: numberingAfter(race, room, now).leg,
    startsInMs: race && phase === 'countdown' ? msBetween(now, race.startsAt) : null,
    endsInMs: race && phase !== 'finished' ? Math.max(0, msBetween(now, race.endsAt)) : null,
    seats: race ? raceSeats(race) : lineup.map(lobbySeat),
    scorecard: facts.scorecard,
    tally: facts.tally,
    attempt: caller.attempt,
  };
}

function isListed(scene: Scene, member: Member): boolean {
  if (member.strength !== null || isPresent(scene, member)) return true;
  const awayMs = msBetween(member.leftAt ?? member.seenAt, scene.now);
  return member.stance !== 'out' && awayMs < LISTED_AWAY_MS;
}

function memberView({ watchers }: Scene, member: Member, seated: boolean): MemberView {
  const { playerId, name, strength } = member;
  const bot = strength !== null;
  return {
    playerId,
    name,
    bot,
    strength,
    online: bot || watchers.has(playerId),
    ready: bot || member.ready,
    seated,
    spectating: member.stance === 'spectating',
  };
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
    place: null,
    replayId: null,
  };
}
