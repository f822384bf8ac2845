// This runs the solver and plays up to 20,000 actions, so only a worker thread may call it.
import { createHash } from 'node:crypto';

import {
  act,
  type Attempt,
  ok,
  refuse,
  type Result,
  startAttempt,
  withHint,
} from '@under-par/engine';
import type { ShareInput } from '@under-par/protocol';

import type { PackedLog } from '../attempts';
import { dealByNumber, openingOf, type StoredDeal } from '../deals';

export interface Claim {
  readonly game: ShareInput;
  readonly playerId: string;
  readonly dealId: string;
  /** Its deal, where an earlier share has already made it. */
  readonly stored: StoredDeal | undefined;
}

interface CheckedGame {
  /** The same each time that this player shares this game. */
  readonly id: string;
  readonly deal: StoredDeal;
  readonly state: Attempt;
  readonly log: PackedLog;
}

export type Checked = Result<CheckedGame, 'illegal-move', { message: string }>;

/** Plays a game on the server's own cards: a board from outside could be a hole still in play. */
export function checkGame({ game, playerId, dealId, stored }: Claim): Checked {
  const { actions, times, helpedAt } = game;
  const deal = stored ?? { id: dealId, ...dealByNumber(game) };
  let state = startAttempt(deal.rules, openingOf(deal).deal);
  for (const [index, time] of times.entries()) {
    const next = act(index === helpedAt ? withHint(state) : state, actions.charAt(index), time);
    if (!next.ok) return refuse('illegal-move', { message: `action ${index + 1}: ${next.code}` });
    state = next.value;
  }
  const id = createHash('sha256')
    .update(JSON.stringify([playerId, dealId, actions, times]))
    .digest('base64url')
    .slice(0, 22);
  return ok({ id, deal, state, log: { actions, times: times.join() } });
}
