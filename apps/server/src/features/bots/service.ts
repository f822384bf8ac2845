import { PAR, type Random } from '@under-par/engine';
import { type BotStrength, LIMITS } from '@under-par/protocol';
import { firstGesture, hasTired, pauseAfter, plan } from '@under-par/solver/bots';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { DueWork } from '../../platform/sweeper';
import { type Attempts, findAttempt, isFinal } from '../attempts';
import type { Environment } from '../environment';
import { ensureBotPlayer } from '../players';
import type { Race } from '../races';
import { claimTurns, deleteTurn, findNextTurn, insertTurns, type Turn, updateTurn } from './store';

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
    // Where the goal is only to clear, there is no card to sign, so a bot tries until the end.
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

/** Gives the bots in a new race their first turns. `strengths` is by player id. */
export async function scheduleBots(
  tx: Db,
  { seats, startsAt }: Race,
  strengths: ReadonlyMap<string, BotStrength | null>,
  random: Random,
): Promise<void> {
  const turns = seats.flatMap(({ playerId, attempt }) => {
    const strength = strengths.get(playerId);
    if (!strength) return [];
    const dueAt = after(startsAt, pauseAfter(strength, '', random));
    return { attemptId: attempt.id, strength, dueAt };
  });
  await insertTurns(tx, turns);
}

const NAMES: Readonly<Record<BotStrength, readonly string[]>> = {
  rookie: ['Divot', 'Mulligan', 'Bogey', 'Shank', 'Bunker'],
  regular: ['Caddie', 'Niblick', 'Mashie', 'Wedge', 'Putter'],
  pro: ['Birdie', 'Albatross', 'Condor', 'Ace', 'Driver'],
};

/**
 * The id of the first bot of a strength that is not taken. All races share the same few players,
 * and their names say "Bot" so that it is marked even where only names are shown.
 */
export async function nextBot(
  db: Db,
  strength: BotStrength,
  takenIds: readonly string[],
  now: Date,
): Promise<string> {
  const names = NAMES[strength];
  for (let index = 0; ; index++) {
    const playerId = `bot-${strength}-${index + 1}`;
    if (takenIds.includes(playerId)) continue;
    const round = Math.floor(index / names.length);
    const name = ['Bot', names[index % names.length], round > 0 && round + 1];
    await ensureBotPlayer(db, { id: playerId, name: name.filter(Boolean).join(' ') }, now);
    return playerId;
  }
}
