// What racers and watchers may see of a race, whatever started it.
import { COLUMN_CARDS } from '@under-par/engine';
import type { AttemptView, RoomView, SeatView } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { attemptFromRow, attemptView } from '../attempts';
import { phaseOf, type Race, type Seat, seatOf } from './race';

export function raceTimes(
  race: Race | undefined,
  now: Date,
): Pick<RoomView, 'startsInMs' | 'endsInMs'> {
  const phase = phaseOf(race, now);
  return {
    startsInMs: race && phase === 'countdown' ? msBetween(now, race.startsAt) : null,
    endsInMs: race && phase !== 'finished' ? Math.max(0, msBetween(now, race.endsAt)) : null,
  };
}

/** A racer's own attempt. Its cards are held back until "go". */
export function ownAttemptView(race: Race, playerId: string | null, now: Date): AttemptView | null {
  const attempt = seatOf(race, playerId)?.attempt;
  const hasBegun = attempt && now >= attempt.startedAt;
  return hasBegun ? attemptView(attemptFromRow(attempt, race.deal), now) : null;
}

/**
 * What orders the reports of a racer's progress. Without undo it counts only their plays: the
 * number of their draws would tie each of their runs to one card of the stock that all share.
 */
export function progressNumber(undo: boolean, seq: number, left: number): number {
  return undo ? seq : COLUMN_CARDS - left;
}

export function seatView(race: Race, seat: Seat): SeatView {
  return {
    playerId: seat.playerId,
    name: seat.name,
    bot: seat.bot,
    left: seat.left,
    best: seat.best,
    timeMs: seat.timeMs,
    seq: progressNumber(seat.attempt.undo, seat.attempt.seq, seat.left),
    final: seat.finalAt !== null,
    absent: seat.absent && !seat.finalAt,
    absentAgain: seat.absentAgain && !seat.finalAt,
    exit: seat.exit ?? (seat.absent && seat.finalAt ? 'absent' : null),
    place: seat.place,
    replayId: race.settledAt && !seat.hidden ? seat.attemptId : null,
  };
}
