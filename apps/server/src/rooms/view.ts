import { COLUMN_CARDS } from '@under-par/engine';
import type { AttemptView, RoomView, SeatView } from '@under-par/protocol';

import { msBetween } from '../clock';
import { phaseOf, type Race } from '../races/race';
import type { Attendance, Member, Room } from './room';

interface RoomFacts extends Attendance {
  readonly room: Room;
  readonly race: Race | undefined;
  readonly wins: ReadonlyMap<string, number>;
  readonly attempt: AttemptView | null;
  readonly inviteOrigin: string | undefined;
}

/** A room as anyone with its link may see it, plus the caller's own attempt. */
export function roomView(facts: RoomFacts): RoomView {
  const { room, race, now, watchers, wins, inviteOrigin } = facts;
  const phase = phaseOf(race, now);
  return {
    code: room.code,
    inviteUrl: inviteOrigin === undefined ? null : `${inviteOrigin}/race/${room.code}`,
    phase,
    hostId: room.hostId,
    level: room.level,
    capSeconds: room.capSeconds,
    members: room.members.map(({ playerId, name, ready }) => ({
      playerId,
      name,
      online: watchers.has(playerId),
      ready,
      wins: wins.get(playerId) ?? 0,
    })),
    raceId: race?.id ?? null,
    race: race
      ? {
          number: race.number,
          level: race.level,
          capSeconds: race.capSeconds,
          perfect: phase === 'finished' ? race.perfect : null,
        }
      : null,
    startsInMs: race && phase === 'countdown' ? msBetween(now, race.startsAt) : null,
    endsInMs: race && phase !== 'finished' ? Math.max(0, msBetween(now, race.endsAt)) : null,
    seats: race ? raceSeats(race) : room.members.map(lobbySeat),
    attempt: facts.attempt,
  };
}

function raceSeats(race: Race): SeatView[] {
  return race.seats.map((seat) => ({
    playerId: seat.playerId,
    name: seat.name,
    left: seat.left,
    best: seat.best,
    timeMs: seat.timeMs,
    seq: seat.seq,
    final: seat.final,
    place: seat.place,
    replayId: race.settledAt ? seat.attemptId : null,
  }));
}

function lobbySeat({ playerId, name }: Member): SeatView {
  return {
    playerId,
    name,
    left: COLUMN_CARDS,
    best: COLUMN_CARDS,
    timeMs: 0,
    seq: 0,
    final: false,
    place: null,
    replayId: null,
  };
}
