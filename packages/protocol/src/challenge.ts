import type { Level } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';
import { createRoomInput, roomInput } from './inputs';
import type { PaceStep } from './pace';
import type { Format, Outcome } from './racing';
import type { AttemptView, PlayerView } from './views';

export const createChallengeInput = createRoomInput
  .pick({ level: true, capSeconds: true, format: true, undo: true })
  .extend({ code: roomInput.shape.code.optional(), inviteeId: id.optional() });
export const challengeInput = z.object({ id });
export const postChallengeInput = roomInput.extend({ id });

export type CreateChallengeInput = z.infer<typeof createChallengeInput>;

export interface ChallengeSummary {
  readonly id: string;
  readonly makerName: string;
  /** The player whom it was sent to, if any. Anyone with its link can still play it. */
  readonly invitee: PlayerView | null;
  readonly level: Level;
  readonly format: Format;
  readonly capSeconds: number;
  readonly undo: boolean;
  /** Null once it has expired. */
  readonly closesInMs: number | null;
  /** How many have begun it. */
  readonly players: number;
  /** Whether the caller is one of them. */
  readonly begun: boolean;
}

export interface ChallengeRow extends Outcome {
  readonly place: number;
  readonly playerId: string;
  readonly name: string;
  /** Null until the caller's own attempt is final, or the challenge has closed. */
  readonly replayId: string | null;
}

export interface ChallengeView extends ChallengeSummary {
  readonly makerId: string;
  /** Null when the server knows no better address than the one that the caller used. */
  readonly inviteUrl: string | null;
  /** Null until the caller's attempt is final, or the challenge has expired. */
  readonly perfect: number | null;
  /** The final attempts, in order of place. */
  readonly rows: readonly ChallengeRow[];
  /** This and `endsInMs` time the caller's own attempt. */
  readonly startsInMs: number | null;
  readonly endsInMs: number | null;
  /** Whether the caller's attempt was ended by its time cap. */
  readonly timedOut: boolean;
  /** The caller's own, from their "go" on. */
  readonly attempt: AttemptView | null;
}

export interface GhostView extends Outcome {
  readonly playerId: string;
  readonly name: string;
  readonly pace: readonly PaceStep[];
}
