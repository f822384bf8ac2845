import { type Level, LEVELS } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';
import type { Place } from './leaderboard';
import type { PlayerView } from './views';

export const PRESETS = ['lunch', 'live', 'league'] as const;
export type Preset = (typeof PRESETS)[number];

/** What each preset is, unless its organiser says otherwise. A league's holes follow from its span. */
export const PRESET_RULES = {
  /** All its holes are open for the same `minutes`. */
  lunch: { holeCount: 5, minutes: 60, undo: true },
  /** Each hole is open for `minutes`, and the standings show for `pauseSeconds` before the next. */
  live: { holeCount: 9, minutes: 3, pauseSeconds: 30, undo: false },
  /** A hole opens at each local midnight, for `daysOpen`. One in every `dropsOneIn` is dropped. */
  league: { daysOpen: 2, dropsOneIn: 5, undo: true },
} as const;

const text = z.string().max(64);

/** A schedule in the organiser's own terms. The server makes the holes' windows of it. */
const plan = z.object({
  preset: z.enum(PRESETS),
  /** On the wall clock of `timeZone`: `2030-06-12T12:30`. A league takes only its day. */
  start: text,
  /** Such as `Europe/Paris`. */
  timeZone: text,
  holeCount: z.number().optional(),
  minutes: z.number().optional(),
  span: z.enum(['week', 'month']).optional(),
});

const time = z.iso.datetime({ offset: true });

// Sizes and times are checked later, each with its own refusal.
const terms = z.object({
  name: z.string(),
  level: z.enum(LEVELS),
  undo: z.boolean().optional(),
  counted: z.number().optional(),
  holes: z.array(z.object({ opensAt: time, closesAt: time })).optional(),
  plan: plan.optional(),
  repeats: z.boolean().optional(),
});

/** Its id is a code, which is read as it is typed. */
export const tournamentInput = z.object({ id: text });
export const createTournamentInput = terms
  .extend({ code: text.optional() })
  .refine((given) => (given.holes === undefined) !== (given.plan === undefined), {
    error: 'give either holes or a plan',
  });
export const configureTournamentInput = terms
  .partial()
  .extend(tournamentInput.shape)
  .refine((given) => !(given.holes && given.plan), { error: 'give either holes or a plan' });
export const tournamentHoleInput = tournamentInput.extend({ hole: z.number() });
export const tournamentPageInput = tournamentInput.extend({ cursor: text.optional() });
export const entrantInput = tournamentInput.extend({ playerId: id });

export type Plan = z.infer<typeof plan>;
export type CreateTournamentInput = z.infer<typeof createTournamentInput>;
export type ConfigureTournamentInput = z.infer<typeof configureTournamentInput>;
export type TournamentHoleInput = z.infer<typeof tournamentHoleInput>;

/** How many holes count, unless the organiser says. */
export function usuallyCounted(plan: Plan | null, holeCount: number): number {
  const isLeague = plan?.preset === 'league';
  return holeCount - (isLeague ? Math.floor(holeCount / PRESET_RULES.league.dropsOneIn) : 0);
}

export type TournamentPhase = 'upcoming' | 'running' | 'finished';

/** A line in a list of tournaments. */
export interface TournamentSummary {
  readonly id: string;
  readonly name: string;
  /** It is the site's own weekly Open, which has no organiser. */
  readonly weekly: boolean;
  readonly phase: TournamentPhase;
  readonly cancelled: boolean;
  readonly startsAt: string;
  readonly endsAt: string;
  readonly players: number;
  /** Those who share its first place, once it has finished. */
  readonly champions: readonly PlayerView[];
}

export interface TournamentHole {
  /** From 1. */
  readonly hole: number;
  readonly opensAt: string;
  readonly closesAt: string;
  /** These two are negative once their time has passed. */
  readonly opensInMs: number;
  readonly closesInMs: number;
  /** Why it counts for nobody: the server was down for all of it, or the tournament ended first. */
  readonly void: 'missed' | 'dropped' | null;
  /** How many have a result at it. */
  readonly played: number;
}

export interface TournamentRow extends Place {
  readonly playerId: string;
  readonly name: string;
  readonly points: number;
  /** The total score of the holes that count. It splits equal points. */
  readonly strokes: number;
  /** How many holes they have a result at. */
  readonly played: number;
}

export interface TournamentPage {
  readonly rows: readonly TournamentRow[];
  readonly me: TournamentRow | null;
  /** The cursor of the next page. */
  readonly next: string | null;
}

/** All of a tournament that can change without its viewer doing anything. It holds no card. */
export interface TournamentNews extends Omit<TournamentSummary, 'champions'>, TournamentPage {
  readonly level: Level;
  readonly undo: boolean;
  /** How many of each player's holes count, the best. */
  readonly counted: number;
  /** Null if its holes were given one by one. */
  readonly plan: Plan | null;
  readonly repeats: boolean;
  /** The league that follows this one, once that has been made. */
  readonly nextId: string | null;
  /** Null when the server knows no better address than the one that the caller used. */
  readonly inviteUrl: string | null;
  readonly holes: readonly TournamentHole[];
  readonly role: 'visitor' | 'player' | 'removed';
  readonly isOrganiser: boolean;
  /** Those whom the caller, as organiser, can let back in. */
  readonly removed: readonly PlayerView[];
}

export interface TournamentView extends TournamentNews {
  /** The holes that the caller has begun. */
  readonly entries: readonly { readonly hole: number; readonly final: boolean }[];
}

export interface CardHole {
  readonly hole: number;
  readonly score: number;
  readonly place: number;
  /** How many played it. */
  readonly of: number;
  readonly points: number;
  /** Whether it is among the player's best, which count. */
  readonly counts: boolean;
  /** Null until the replay is open to the caller. */
  readonly replayId: string | null;
}

/** One player's results in a tournament. */
export interface TournamentCard extends TournamentRow {
  readonly holes: readonly CardHole[];
  /** The hole that earned most. Null if they have no result. */
  readonly bestHole: number | null;
}

/** What the Race page lists. */
export interface TournamentLists {
  /** The weekly Open that is on, or comes next. Null if the site has none. */
  readonly open: TournamentSummary | null;
  /** The last few that somebody won, the latest first. */
  readonly pastOpens: readonly TournamentSummary[];
  /** Those that the caller organises or has joined, the latest first. */
  readonly mine: readonly TournamentSummary[];
}
