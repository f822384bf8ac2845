import * as z from 'zod';

import type { ContestKind } from './contests';
import type { Day } from './day';
import { id } from './id';
import { LIMITS } from './limits';
import type { RatingView } from './rating';

export const REPORT_REASONS = ['name', 'cheating', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** What the server flags by itself: a listed word in a name, and five signs of cheating. */
export type FlagReason = 'word' | 'medals' | 'races' | 'pace' | 'foresight' | 'fed';

/** Text that a person typed. A database takes neither a NUL nor half of a pair. */
const typed = (most: number) =>
  z
    .string()
    .max(most)
    .refine((text) => !/[\0\p{Cs}]/u.test(text), 'not text');

/** A report of a room's or a tournament's name is against its owner or organiser. */
export const reportInput = z
  .object({
    playerId: id.optional(),
    room: id.optional(),
    tournament: id.optional(),
    reason: z.enum(REPORT_REASONS),
    note: typed(LIMITS.noteLength).optional(),
  })
  .refine(
    ({ playerId, room, tournament }) => playerId ?? room ?? tournament,
    'give a playerId, a room or a tournament',
  );

const undo = z.boolean().optional();

export const undoablePlayerInput = z.object({ playerId: id, undo });
export const findPlayersInput = z.object({ text: typed(100).min(1) });
export const logInput = z.object({ before: z.int32().positive().optional() }).default({});

/** What can be hidden: a player's name, one result or all of them, or a room's or tournament's name. */
export const HIDEABLE = ['name', 'result', 'results', 'room', 'tournament'] as const;
export const hideInput = z.object({ what: z.enum(HIDEABLE), id, undo });

export type ReportInput = z.infer<typeof reportInput>;

/** `dismiss` closes a player's reports and flags. Only the operator's command has `moderator`. */
export type ActKind = (typeof HIDEABLE)[number] | 'ban' | 'dismiss' | 'moderator';

export interface ModeratedPlayer {
  readonly playerId: string;
  readonly name: string;
  readonly hiddenName: string | null;
  readonly banned: boolean;
  readonly moderator: boolean;
}

export interface ModerationRow extends ModeratedPlayer {
  /** How many of players' reports are open. */
  readonly reports: number;
  /** Those of the open reports and flags, each once. */
  readonly reasons: readonly (ReportReason | FlagReason)[];
  readonly since: string;
}

export interface ModerationQueue {
  /** Flagged players first, and then the most reported. */
  readonly rows: readonly ModerationRow[];
  /** How many are in the queue. It can be more than the rows. */
  readonly players: number;
}

/** A room or a tournament whose name was reported or flagged. */
export interface NamedThing {
  readonly kind: 'room' | 'tournament';
  readonly id: string;
  readonly isHidden: boolean;
}

export interface ResultView {
  readonly id: string;
  readonly contest: ContestKind;
  readonly startedAt: string;
  readonly score: number;
  readonly hidden: boolean;
  /** Whether the moderator may see its replay now. A deal that is in play is as secret as ever. */
  readonly isOpen: boolean;
}

/** A player's report, or the server's flag. */
export interface ReportView {
  readonly id: string;
  readonly reason: ReportReason | FlagReason;
  /** Null for a flag, and once the reporter has been deleted. */
  readonly reporter: { readonly id: string; readonly name: string } | null;
  readonly note: string | null;
  /** The name that it is about, as it was then. */
  readonly name: string | null;
  readonly thing: NamedThing | null;
  /** What a flag measured. Its reason says in what. */
  readonly figure: number | null;
  /** The attempts that a flag rests on. */
  readonly results: readonly ResultView[];
  readonly createdAt: string;
  readonly isOpen: boolean;
}

export interface ActView {
  readonly number: number;
  readonly kind: ActKind;
  readonly undo: boolean;
  /** The id of the player, result, room or tournament. Null once that player has been deleted. */
  readonly target: string | null;
  readonly player: { readonly id: string; readonly name: string } | null;
  /** `deleted` is a moderator who has since deleted their account. */
  readonly by: { readonly id: string; readonly name: string } | 'operator' | 'deleted';
  readonly at: string;
}

/** All that a moderator is shown of one player. */
export interface Dossier extends ModeratedPlayer {
  readonly since: Day;
  readonly hasAccount: boolean;
  readonly resultsHidden: boolean;
  readonly rating: RatingView;
  readonly reports: readonly ReportView[];
  /** The latest first. */
  readonly results: readonly ResultView[];
  readonly acts: readonly ActView[];
}

export interface SiteDay {
  readonly day: Day;
  /** People who finished something that the server dealt. */
  readonly players: number;
  readonly newcomers: number;
  readonly races: number;
}

export interface HealthView {
  readonly database: boolean;
  readonly sweepers: boolean;
  readonly pages: boolean;
  /** Null on a site with one node. */
  readonly redis: boolean | null;
}

export interface SiteView {
  /** The last two weeks, today first. */
  readonly days: readonly SiteDay[];
  /** In the queue for a rated race, and in one. */
  readonly waiting: number;
  readonly racing: number;
  /** Of the node that answered. */
  readonly health: HealthView;
}
