import type { Card, Level, Rules } from '@under-par/engine';

export interface PlayerView {
  readonly id: string;
  readonly name: string;
}

/** What an attempt is at. */
export type ContestKind = 'race' | 'hole' | 'challenge' | 'shared';

/** An attempt as its own player sees it. Nobody else is sent one. */
export interface AttemptView {
  readonly id: string;
  readonly rules: Rules;
  /** As dealt; the last card of each is exposed. */
  readonly columns: readonly (readonly Card[])[];
  /** The opening card. */
  readonly pile: Card;
  /** The stock cards drawn so far, undone or not. */
  readonly seen: readonly Card[];
  /** The current line, without undone moves. */
  readonly line: string;
  /** The number of actions in the log. */
  readonly seq: number;
  readonly score: number;
  readonly best: number;
  /** The line that first reached `best`. */
  readonly bestLine: string;
  /** Reaching this score makes the attempt final. */
  readonly goal: number;
  readonly final: boolean;
}

/** What rivals and spectators learn of an attempt: counts, never cards. */
export interface Progress {
  readonly playerId: string;
  /** Cards now in the columns. */
  readonly left: number;
  readonly best: number;
  /** Orders two reports about one attempt. */
  readonly seq: number;
}

export interface SeatView extends Progress {
  readonly name: string;
  /** From "go" to first reaching `best`. */
  readonly timeMs: number;
  readonly final: boolean;
  readonly place: number | null;
  readonly replayId: string | null;
}

export interface MemberView {
  readonly playerId: string;
  readonly name: string;
  /** Whether they are watching the room now. */
  readonly online: boolean;
  readonly ready: boolean;
  /** First places in this room. */
  readonly wins: number;
}

export interface RaceView {
  /** Counts the room's races from 1. */
  readonly number: number;
  readonly level: Level;
  readonly capSeconds: number;
  /** Told once the race has ended. */
  readonly perfect: number | null;
}

export type Phase = 'lobby' | 'countdown' | 'running' | 'finished';

export interface RoomView {
  readonly code: string;
  /** Null when the server knows no better address than the one that the caller used. */
  readonly inviteUrl: string | null;
  readonly phase: Phase;
  readonly hostId: string;
  /** Of the next race. */
  readonly level: Level;
  /** Of the next race. */
  readonly capSeconds: number;
  readonly members: readonly MemberView[];
  readonly raceId: string | null;
  readonly race: RaceView | null;
  readonly startsInMs: number | null;
  readonly endsInMs: number | null;
  /** The latest race's; before the first, the members. */
  readonly seats: readonly SeatView[];
  /** The caller's own in the latest race, from "go" on. */
  readonly attempt: AttemptView | null;
}
