import type { Level } from '@under-par/engine';
import {
  type ChallengeSummary,
  compareOutcomes,
  type Format,
  LIMITS,
  type Outcome,
  placeAmong,
  type PlayerView,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';

/** A challenge, as one player finds it. */
export interface Challenge {
  readonly id: string;
  readonly makerId: string;
  readonly makerName: string;
  readonly invitee: PlayerView | null;
  readonly dealId: string;
  readonly level: Level;
  readonly perfect: number;
  readonly format: Format;
  readonly capSeconds: number;
  readonly undo: boolean;
  readonly closesAt: Date;
  /** How many have begun it. */
  readonly players: number;
  readonly ownAttemptId: string | null;
}

/** A final attempt that counts. */
export interface Finisher extends Outcome {
  readonly attemptId: string;
  readonly playerId: string;
  readonly name: string;
  readonly startedAt: Date;
  readonly finalAt: Date;
}

export function isExpired(challenge: Challenge, now: Date): boolean {
  return now >= challenge.closesAt;
}

export function summaryOf(challenge: Challenge, now: Date): ChallengeSummary {
  const { id, makerName, invitee, level, format, capSeconds, undo, players } = challenge;
  return {
    id,
    makerName,
    invitee,
    level,
    format,
    capSeconds,
    undo,
    players,
    closesInMs: isExpired(challenge, now) ? null : msBetween(now, challenge.closesAt),
    begun: challenge.ownAttemptId !== null,
  };
}

/** In order of place. Among equals, the quicker is listed first. */
export function ranked(
  format: Format,
  finishers: readonly Finisher[],
): (Finisher & { place: number })[] {
  const compare = (a: Finisher, b: Finisher): number => compareOutcomes(format, a, b);
  return finishers
    .toSorted((a, b) => compare(a, b) || a.timeMs - b.timeMs)
    .map((finisher) => ({ ...finisher, place: placeAmong(finisher, finishers, compare) }));
}

/** The ghosts that an attempt races: the maker's, and the best that had finished by its "go". */
export function ghostsOf(
  { format, makerId }: Challenge,
  finishers: readonly Finisher[],
  own: { readonly id: string; readonly startedAt: Date },
): Finisher[] {
  const earlier = ranked(
    format,
    finishers.filter(({ attemptId, finalAt }) => attemptId !== own.id && finalAt <= own.startedAt),
  );
  return earlier
    .sort((a, b) => Number(b.playerId === makerId) - Number(a.playerId === makerId))
    .slice(0, LIMITS.ghostsInChallenge);
}
