import { PAR } from '@under-par/engine';
import { LIMITS } from '@under-par/protocol';
import { firstGesture, hasTired, pauseAfter, plan } from '@under-par/solver/bots';

import { after } from '../../platform/clock';
import type { DueWork } from '../../platform/sweeper';
import { isFinal } from '../attempts/attempt';
import type { Attempts } from '../attempts/service';
import { findAttempt } from '../attempts/store';
import type { Environment } from '../environment';
import { claimTurns, deleteTurn, findNextTurn, type Turn, updateTurn } from './store';

/** If the node that claimed a turn dies, another takes it after this long. */
export const CLAIM_MS = 5000;
const TURNS_AT_ONCE = 16;

/** Takes the bots' turns, through the pipeline that takes everyone's actions. */
export class Bots implements DueWork {
  constructor(
    private readonly env: Environment,
    private readonly attempts: Attempts,
  ) {}

  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    const next = await findNextTurn(db);
    if (!next || next > now) return next;
    for (const turn of await claimTurns(db, now, after(now, CLAIM_MS), TURNS_AT_ONCE)) {
      await this.#take(turn);
    }
    return findNextTurn(db);
  }

  async #take(turn: Turn): Promise<void> {
    const { db, clock, random } = this.env;
    const { attemptId, strength } = turn;
    const attempt = await findAttempt(db, attemptId);
    if (!attempt || isFinal(attempt, clock.now())) return deleteTurn(db, attemptId);

    const { playerId, state, goal } = attempt;
    const planned = (turn.seq === state.seq && turn.plan) || plan(strength, state, random);
    // In a sprint there is no card to sign, so a bot tries for as long as the race lasts.
    if (planned === '' || (goal < PAR && hasTired(strength, state))) {
      await this.attempts.resign(playerId, attemptId);
      return deleteTurn(db, attemptId);
    }

    const actions = firstGesture(planned).slice(0, LIMITS.actionsInBatch);
    await this.attempts.act(playerId, { attemptId, seq: state.seq, actions });
    await updateTurn(db, {
      ...turn,
      dueAt: after(clock.now(), pauseAfter(strength, actions, random)),
      plan: planned.slice(actions.length),
      seq: state.seq + actions.length,
    });
  }
}
