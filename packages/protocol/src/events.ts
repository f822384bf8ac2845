import type { ActInput, ReactInput, WatchInput } from './inputs';
import type { LeaderboardInput, LeaderboardView } from './leaderboard';
import type { QueueNews, QueueRace, QueueView } from './queue';
import type { Reaction } from './racing';
import type { RefusalCode } from './refusal';
import type { RoomPatch } from './room-patch';
import type { Progress, RoomView } from './room-view';
import type { TournamentHoleInput, TournamentNews, TournamentView } from './tournament';
import type { AttemptView } from './views';

/**
 * A page sends this in the socket's handshake, as `auth.protocol`, and a server with a higher one
 * refuses it as `outdated`. Raise it when an older page would misread what the server now sends,
 * such as a new format.
 */
export const PROTOCOL_VERSION = 1;

export interface EventRefusal {
  readonly ok: false;
  readonly code: RefusalCode;
  /** The cause in English, where the code alone does not name it. */
  readonly message?: string;
}

/** A refusal carries the true attempt, unless the caller may not see it. */
export type ActAnswer =
  | { readonly ok: true; readonly attempt: AttemptView }
  | (EventRefusal & { readonly attempt?: AttemptView });

/** The next patch has the version after this one. */
export type WatchAnswer =
  { readonly ok: true; readonly room: RoomView; readonly version: number } | EventRefusal;

export type LeaderboardAnswer =
  { readonly ok: true; readonly leaderboard: LeaderboardView } | EventRefusal;

export type QueueAnswer = { readonly ok: true; readonly queue: QueueView } | EventRefusal;

export type TournamentAnswer =
  { readonly ok: true; readonly tournament: TournamentView } | EventRefusal;

export type ReactAnswer = { readonly ok: true } | EventRefusal;

export interface RoomReaction {
  readonly code: string;
  readonly playerId: string;
  readonly name: string;
  readonly reaction: Reaction;
}

export interface RoomProgress extends Progress {
  readonly code: string;
  readonly raceId: string;
}

export interface IdleWarning {
  readonly code: string;
  /** Null withdraws the warning. */
  readonly closesInMs: number | null;
}

export interface ClientEvents {
  'attempt:act': (input: ActInput, answer: (answer: ActAnswer) => void) => void;
  'room:watch': (input: WatchInput, answer: (answer: WatchAnswer) => void) => void;
  'room:react': (input: ReactInput, answer: (answer: ReactAnswer) => void) => void;
  'queue:watch': (input: object | undefined, answer: (answer: QueueAnswer) => void) => void;
  'tournament:watch': (input: { id: string }, answer: (answer: TournamentAnswer) => void) => void;
  'tournament:start': (input: TournamentHoleInput, answer: (answer: ActAnswer) => void) => void;
  'leaderboard:watch': (
    input: LeaderboardInput,
    answer: (answer: LeaderboardAnswer) => void,
  ) => void;
}

export interface ServerEvents {
  'room:progress': (progress: RoomProgress) => void;
  /** In place of `room:progress`, to a spectator who asked for it: each mover's latest. */
  'room:digest': (reports: readonly RoomProgress[]) => void;
  'room:reaction': (reaction: RoomReaction) => void;
  'room:changed': (room: { readonly code: string }) => void;
  /** In place of most `room:changed`, to a watcher who asked for patches. */
  'room:patch': (patch: RoomPatch) => void;
  /** The leaderboard that this socket watched last, when it has changed. A refusal ends the watch. */
  'leaderboard:changed': (answer: LeaderboardAnswer) => void;
  /** To the queue's watchers, when who is waiting or racing has changed. */
  'queue:news': (news: QueueNews) => void;
  /** To the queue's watchers, when their rated race or their warm-up has changed. */
  'queue:race': (race: QueueRace) => void;
  /** The tournament that this socket watched last, when it has changed. */
  'tournament:news': (news: TournamentNews) => void;
  /** To a racer who makes no move while others wait. */
  'room:idle': (warning: IdleWarning) => void;
  /** To a player's other tabs and devices. */
  'attempt:changed': (attempt: AttemptView) => void;
}
