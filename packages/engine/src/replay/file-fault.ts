import type { ActionError } from '../attempt';
import type { Card } from '../card';

/** Why an action of a log cannot be taken. */
export interface IllegalAction {
  readonly code: 'illegal-action';
  /** Counts from 1, undos included. */
  readonly number: number;
  readonly action: string;
  readonly reason: Exclude<ActionError, 'unseen-card'>;
  /** With `not-adjacent`, the two cards that do not fit. */
  readonly card: Card | undefined;
  readonly top: Card | undefined;
}

/** Why a text is no replay, with all that a message needs to name the cause. */
export type FileFault =
  | { readonly code: 'too-large' | 'not-a-replay' | 'nul-bytes' | 'cut-short' | 'several-replays' }
  | { readonly code: 'unknown-version' | 'unknown-rules'; readonly text: string }
  | { readonly code: 'missing-field' | 'repeated-field'; readonly field: string }
  | {
      readonly code: 'unknown-card' | 'repeated-card' | 'bad-number';
      readonly field: string;
      readonly text: string;
    }
  | ({ readonly code: 'too-many' | 'wrong-count'; readonly field: string } & Counts)
  | IllegalAction;

interface Counts {
  readonly found: number;
  readonly expected: number;
}
