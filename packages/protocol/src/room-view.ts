import type { Level } from '@under-par/engine';

import type { BotStrength, Exit, Format, MatchLength, Outcome, RaceEnding } from './racing';
import type { AttemptView } from './views';

/** What rivals and spectators learn of an attempt: counts, never cards. */
export interface Progress {
  readonly playerId: string;
  /** Cards now in the columns. */
  readonly left: number;
  readonly best: number;
  /** Orders two reports about one attempt. */
  readonly seq: number;
}

export interface Racer {
  readonly playerId: string;
  readonly name: string;
  readonly bot: boolean;
}

export interface SeatView extends Racer, Progress, Outcome {
  readonly final: boolean;
  /** Whether the seat is open, and kept for someone who has yet to come to the table. */
  readonly absent: boolean;
  /** They missed the previous race too, so this one will not wait for them until its cap. */
  readonly absentAgain: boolean;
  readonly exit: Exit | null;
  readonly place: number | null;
  readonly replayId: string | null;
}

export interface MemberView extends Racer {
  /** Null for a person. */
  readonly strength: BotStrength | null;
  /** Whether they are watching the room now. */
  readonly online: boolean;
  /** Whether their link is down, their tab is hidden, or they are on another page. */
  readonly away: boolean;
  readonly ready: boolean;
  /** Whether someone is ready for a rematch that is waiting for this member. */
  readonly awaited: boolean;
  /** Whether a race that started now would seat them. */
  readonly seated: boolean;
  /** Their place in the queue for a seat, from 1. */
  readonly queued: number | null;
  /** Whether they chose to watch. */
  readonly spectating: boolean;
}

export interface RaceSettings {
  readonly level: Level;
  readonly capSeconds: number;
  readonly format: Format;
  readonly matchLength: MatchLength;
  /** Without it no move can be taken back, and being stuck ends an attempt. */
  readonly undo: boolean;
}

export interface RaceView extends RaceSettings {
  /** Counts the room's races from 1. */
  readonly number: number;
  /** Counts the races of its match from 1. */
  readonly leg: number;
  /** In a sprint, null until the race has ended. */
  readonly perfect: number | null;
  /** False once its evening is over. */
  readonly tonight: boolean;
  /** Null until it has ended. */
  readonly endedBy: RaceEnding | null;
}

export interface ScorecardRow extends Racer {
  /** By races played, then by total. */
  readonly place: number;
  /** For each race so far: the place in a sprint, the score in stroke play, or null if absent. */
  readonly marks: readonly (number | null)[];
  readonly total: number;
}

export interface TallyRow extends Racer {
  readonly wins: number;
  readonly races: number;
}

export type Phase = 'lobby' | 'countdown' | 'running' | 'finished';

/** The settings at the top level are those of the next race. */
export interface RoomView extends RaceSettings {
  readonly code: string;
  /** Null when the server knows no better address than the one that the caller used. */
  readonly inviteUrl: string | null;
  readonly name: string | null;
  readonly phase: Phase;
  readonly ownerId: string;
  readonly hostId: string;
  readonly callerId: string | null;
  /** What the caller is to the room. Whoever has stepped out is a visitor until they join again. */
  readonly role: 'member' | 'visitor' | 'removed';
  /** Whether the race under way has a seat for the caller, whose link was down when it began. */
  readonly reserved: boolean;
  /** Those who are here or were a moment ago, and the bots. */
  readonly members: readonly MemberView[];
  /** Whether a challenge has ever been posted here. */
  readonly hasChallenges: boolean;
  /** The latest tournament that was made for this room. When it changes, a page asks for the next. */
  readonly tournamentCode: string | null;
  readonly raceId: string | null;
  readonly race: RaceView | null;
  /** Which race of its match the next one would be. */
  readonly nextLeg: number;
  /** When a rematch that waits only for people who are away starts without them. */
  readonly waitEndsInMs: number | null;
  readonly startsInMs: number | null;
  readonly endsInMs: number | null;
  /** The latest race's; before the first, those whom it would seat. */
  readonly seats: readonly SeatView[];
  /** The finished races of the latest race's match, in order of place. */
  readonly scorecard: readonly ScorecardRow[];
  /** Each racer's wins this evening, the most first. */
  readonly tally: readonly TallyRow[];
  /** The caller's own in the latest race, from "go" on. */
  readonly attempt: AttemptView | null;
}
