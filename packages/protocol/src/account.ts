import type { Level } from '@under-par/engine';
import * as z from 'zod';

import type { ContestKind } from './contests';
import type { Streak } from './daily';
import type { Day } from './day';
import { id } from './id';
import type { HoleResult } from './leaderboard';
import { LIMITS } from './limits';
import type { PlayerView } from './views';

// Only a rough bound: the real limits are checked later, each with its own refusal.
const text = z.string().max(1024);

/** Refuse as `both-played`, instead of merging, if a played attempt would stop counting. */
const askFirst = z.boolean().optional();

export const credentialsInput = z.object({ username: text, password: text });
export const signInInput = z.object({ username: text, password: text, askFirst });
export const recoverInput = z.object({
  username: text,
  recoveryCode: text,
  password: text,
  askFirst,
});
export const passwordInput = z.object({ password: text });
export const changePasswordInput = z.object({ password: text, newPassword: text });
export const deleteInput = z.object({ password: text.optional() }).default({});
export const offerInput = z
  .object({ statistics: z.string().max(LIMITS.statisticsLength).optional() })
  .default({});
export const acceptInput = z.object({ code: text, askFirst });
export const profileInput = z.object({ playerId: id, before: z.string().max(64).optional() });

export type Credentials = z.infer<typeof credentialsInput>;
export type SignInInput = z.infer<typeof signInInput>;
export type AcceptInput = z.infer<typeof acceptInput>;
export type RecoverInput = z.infer<typeof recoverInput>;

/** A player as they see themselves. */
export interface SelfView extends PlayerView {
  /** Null for a guest. Nobody else is told it. */
  readonly username: string | null;
  /** From ranked and public play. */
  readonly banned: boolean;
  readonly moderator: boolean;
}

/** The state of the caller's codes. The codes themselves are never sent. */
export interface CodesView {
  /** False from the making of a recovery code until `account.confirmRecoveryCode`. */
  readonly recoveryConfirmed: boolean;
  /** The `expiresAt` of the "continue elsewhere" code that is outstanding. */
  readonly offerExpiresAt: string | null;
}

/** A contest played both by a guest and by the player they are about to merge with. */
export interface ClashView {
  readonly contest: Exclude<ContestKind, 'shared'>;
  readonly day: Day;
  readonly hole: number | null;
  readonly guestScore: number;
  readonly playerScore: number;
  /** Whose attempt would go on counting. */
  readonly counts: 'guest' | 'player';
}

export interface ProfileRound {
  readonly day: Day;
  readonly card: readonly ((HoleResult & { readonly perfect: number }) | null)[];
}

export interface LevelRecord {
  readonly level: Level;
  readonly played: number;
  readonly cleared: number;
  readonly perfects: number;
}

export interface ProfileView extends PlayerView {
  readonly since: Day;
  readonly streak: Streak;
  readonly levels: readonly LevelRecord[];
  /** Latest first. */
  readonly rounds: readonly ProfileRound[];
  /** What to pass as `before` for earlier rounds. */
  readonly before: Day | null;
}
