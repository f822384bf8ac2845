import * as z from 'zod';

import type { RatingChange, RatingView } from './rating';
import type { Phase, SeatView } from './room-view';
import type { AttemptView } from './views';

export const QUEUE_RULES = {
  fewestRacers: 2,
  mostRacers: 8,
  /** With more than this waiting, races are made of neighbours in rating. */
  groupedAbove: 16,
  capSeconds: 180,
  /** How long two people wait for more. With the countdown, "go" comes within 15 s. */
  gatherMs: 8000,
  /** How long a call keeps a place in the queue. */
  heldMs: 30_000,
  /** How long a place outlasts a closed tab, so that a reload keeps it. */
  reloadMs: 3000,
  /** How long a finished race stays the caller's. */
  resultMs: 10 * 60_000,
} as const;

/** With `ifWaiting` it leaves the queue alone, and never a rated race. */
export const leaveQueueInput = z.object({ ifWaiting: z.boolean().optional() }).default({});

export interface QueueSeat extends SeatView {
  /** Null for a bot, and in a warm-up. */
  readonly rating: RatingChange | null;
}

/** A race that the queue started, as one of its racers sees it. */
export interface QueueRace {
  readonly raceId: string;
  readonly phase: Exclude<Phase, 'lobby'>;
  readonly startsInMs: number | null;
  readonly endsInMs: number | null;
  /** Null until it has ended. */
  readonly perfect: number | null;
  readonly seats: readonly QueueSeat[];
  /** The caller's own, from "go" on. */
  readonly attempt: AttemptView | null;
}

export interface QueueCounts {
  /** People in the queue, those who are warming up included. */
  readonly waiting: number;
  /** People in rated races that are under way. */
  readonly racing: number;
  /** Until the next countdown begins. Null while fewer than two are waiting. */
  readonly matchInMs: number | null;
}

export interface QueueNews extends QueueCounts {
  /** Whether the socket's player is in the queue. A page that thinks otherwise reads it again. */
  readonly isWaiting: boolean;
}

/** The caller's place in the queue, or their rated race. Without one, its fields are empty. */
export interface QueueView extends QueueCounts, Omit<QueueRace, 'raceId' | 'phase'> {
  readonly phase: 'idle' | 'waiting' | QueueRace['phase'];
  readonly raceId: string | null;
  readonly callerId: string | null;
  readonly rating: RatingView;
  /** The unrated race against bots that the caller plays while they wait. */
  readonly warmUp: QueueRace | null;
}
