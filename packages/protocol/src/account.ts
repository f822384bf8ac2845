import type { Level } from '@under-par/engine';
import * as z from 'zod';

import type { HoleResult } from './board';
import type { Streak } from './daily';
import type { Day } from './day';
import { id } from './id';
import { LIMITS } from './limits';
import type { PlayerView } from './views';

// Their true limits have refusals of their own.
const text = z.string().max(1024);

export const credentialsInput = z.object({ username: text, password: text });
export const recoverInput = z.object({ username: text, recoveryCode: text, password: text });
export const changePasswordInput = z.object({ password: text, newPassword: text });
export const deleteInput = z.object({ password: text.optional() }).default({});
export const offerInput = z
  .object({ statistics: z.string().max(LIMITS.statisticsLength).optional() })
  .default({});
export const acceptInput = z.object({ code: text });
export const profileInput = z.object({ playerId: id, before: z.string().max(64).optional() });

export type Credentials = z.infer<typeof credentialsInput>;
export type RecoverInput = z.infer<typeof recoverInput>;

/** A player as they see themselves. */
export interface SelfView extends PlayerView {
  /** Null for a guest. Nobody else is told it. */
  readonly username: string | null;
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
