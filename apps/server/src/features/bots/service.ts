import { PAR, type Random } from '@under-par/engine';
import { type BotStrength, LIMITS } from '@under-par/protocol';
import { firstGesture, hasTired, pauseAfter, plan } from '@under-par/solver/bots';

import { after, latest } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { DueWork } from '../../platform/sweeper';
import { type Attempts, isFinal } from '../attempts';
import type { Environment } from '../environment';
import { ensureBotPlayers } from '../players';
import type { StartedRace } from '../races';
import { claimTurns, findNextTurn, insertTurns, saveTurns, type Turn } from './store';

/** If the node that claimed a turn dies, another takes it after this long. */
export const CLAIM_MS = 5000;
const TURNS_AT_ONCE = 500;
/** Turns that fall due within this time are taken together, in the same few statements. */
const TICK_MS = 100;

/** Takes the bots' turns, through the pipeline that takes everyone's actions. */
export class Bots implements DueWork {
  constructor(
    private readonly env: Environment,
    private readonly attempts: Attempts,
  ) {}

  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    const nextTick = after(now, TICK_MS);
    const turns = await claimTurns(db, now, after(now, CLAIM_MS), TURNS_AT_ONCE);
    if (turns.length === 0) {
      const next = await findNextTurn(db);
      return next && latest(next, nextTick);
    }
    const [following, ended]: [Turn[], string[]] = [[], []];
    const taking = turns.map(async (turn) => {
      const nextTurn = await this.#take(turn);
      if (nextTurn) following.push(nextTurn);
      else ended.push(turn.attemptId);
    });
    // A turn that fails must not undo the others. It is taken again when its claim runs out.
    await Promise.allSettled(taking);
    await saveTurns(db, following, ended);
    await Promise.all(taking);
    return turns.length === TURNS_AT_ONCE ? now : nextTick;
  }

  /** Gives the bot's next turn, unless its attempt is over. */
  async #take(turn: Turn): Promise<Turn | undefined> {
    const { clock, random } = this.env;
    const { attemptId, strength } = turn;
    // If this is out of date, the action is refused, and the next turn reads the attempt afresh.
    const attempt = await this.attempts.recent(attemptId, turn.seq);
    if (!attempt || isFinal(attempt, clock.now())) return undefined;

    const { playerId, state, goal } = attempt;
    const planned = (turn.seq === state.seq && turn.plan) || plan(strength, state, random);
    // Where the goal is only to clear, there is no card to sign, so a bot tries until the end.
    if (planned === '' || (goal < PAR && hasTired(strength, state))) {
      await this.attempts.resign(playerId, attemptId);
      return undefined;
    }

    const actions = firstGesture(planned).slice(0, LIMITS.actionsInBatch);
    await this.attempts.act(playerId, { attemptId, seq: state.seq, actions });
    return {
      ...turn,
      dueAt: after(clock.now(), pauseAfter(strength, actions, random)),
      plan: planned.slice(actions.length),
      seq: state.seq + actions.length,
    };
  }
}

/** Gives the bots in a new race their first turns. `strengths` is by player id. */
export async function scheduleBots(
  tx: Db,
  { seats, startsAt }: StartedRace,
  strengths: ReadonlyMap<string, BotStrength | null>,
  random: Random,
): Promise<void> {
  const turns = seats.flatMap(({ playerId, attemptId }) => {
    const strength = strengths.get(playerId);
    if (!strength) return [];
    const dueAt = after(startsAt, pauseAfter(strength, '', random));
    return { attemptId, strength, dueAt };
  });
  await insertTurns(tx, turns);
}

const NAMES: Readonly<Record<BotStrength, readonly string[]>> = {
  rookie: ['Divot', 'Mulligan', 'Bogey', 'Shank', 'Bunker'],
  regular: ['Caddie', 'Niblick', 'Mashie', 'Wedge', 'Putter'],
  pro: ['Birdie', 'Albatross', 'Condor', 'Ace', 'Driver'],
};

/**
 * The first bot of each strength that is not taken. All races share the same few players, and
 * their names say "Bot" so that it is marked even where only names are shown.
 */
export async function nextBots(
  db: Db,
  strengths: readonly BotStrength[],
  takenIds: readonly string[],
  now: Date,
): Promise<{ playerId: string; strength: BotStrength }[]> {
  const bots = strengths.map((strength) => {
    const idAt = (index: number): string => `bot-${strength}-${index + 1}`;
    let index = 0;
    while (takenIds.includes(idAt(index))) index++;
    const names = NAMES[strength];
    const round = Math.floor(index / names.length);
    const name = ['Bot', names[index % names.length], round > 0 && round + 1];
    return { id: idAt(index), name: name.filter(Boolean).join(' '), strength };
  });
  await ensureBotPlayers(db, bots, now);
  return bots.map(({ id, strength }) => ({ playerId: id, strength }));
}
