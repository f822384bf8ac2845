import { act, type ActionError, type Attempt, startAttempt } from '../attempt';
import type { Card } from '../card';
import type { Deal } from '../deal';
import { topCard } from '../position';
import { ok, type Ok } from '../result';
import { attemptOf, cardOf, moveAt, type Replay } from './replay';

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

/** Why a text is not a replay, with the details that a message needs. */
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

/** The attempt after a replay's log, or its first illegal action. */
export function checkLog(replay: Replay): Ok<Attempt<Deal>> | ({ ok: false } & IllegalAction) {
  const { rules, deal, actions } = replay;
  const played = act(startAttempt(rules, deal), actions, 0);
  if (played.ok) return ok(played.value);
  const { code: reason, index } = played;
  if (reason === 'unseen-card') throw new Error('A replay has no unseen cards');
  const { position } = attemptOf({ rules, deal, actions: actions.slice(0, index) });
  const move = moveAt(actions, index);
  return {
    ok: false,
    code: 'illegal-action',
    number: index + 1,
    action: String.fromCodePoint(actions.codePointAt(index) ?? 0),
    reason,
    card: move && cardOf(position, move),
    top: topCard(position),
  };
}
