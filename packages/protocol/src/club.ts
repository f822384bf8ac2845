import type { Level } from '@under-par/engine';
import * as z from 'zod';

import type { ChallengeSummary } from './challenge';
import { roomInput } from './inputs';
import type { Format } from './racing';
import type { TournamentSummary } from './tournament';

export const renameClubInput = roomInput.extend({ name: z.string() });
export const clubRacesInput = roomInput.extend({ before: z.int32().min(1).optional() });

interface Person {
  readonly playerId: string;
  readonly name: string;
}

/** The part of a room that outlives an evening's racing. */
export interface ClubView {
  readonly code: string;
  readonly name: string | null;
  readonly ownerId: string;
  /** People only, with their first places in this room, the most first. */
  readonly members: readonly (Person & { readonly wins: number })[];
  /** Those whom the caller can let back in. */
  readonly removed: readonly Person[];
  /** The latest that were posted to it. */
  readonly challenges: readonly ChallengeSummary[];
  readonly tournaments: readonly TournamentSummary[];
}

export interface PastRace {
  readonly id: string;
  readonly number: number;
  readonly level: Level;
  readonly format: Format;
  /** In ISO 8601. */
  readonly endedAt: string;
  readonly racers: number;
  readonly winners: readonly { readonly name: string; readonly bot: boolean }[];
}

export interface ClubRaces {
  readonly races: readonly PastRace[];
  /** The `before` of the next page, if there is one. */
  readonly next: number | null;
}

/** A line in the list of a player's rooms. */
export interface ClubSummary {
  readonly code: string;
  readonly name: string | null;
  readonly ownerName: string;
  readonly members: number;
  readonly racing: boolean;
  /** Open challenges that the caller has not begun. */
  readonly challenges: number;
}
