import { PAR, type Random } from '@under-par/engine';
import { type BotStrength, LIMITS } from '@under-par/protocol';
import { firstGesture, hasTired, pauseAfter, plan } from '@under-par/solver/bots';

import { after, latest } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { DueWork } from '../../platform/sweeper';
import { type Attempts, findGroup, isFinal, type StoredAttempt } from '../attempts';
import type { Environment } from '../environment';
import { ensureBotPlayer } from '../players';
import type { StartedRace } from '../races';
import {
  claimTurns,
  deleteTurns,
  findNextTurn,
  insertTurns,
  type Turn,
  updateTurns,
} from './store';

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
    const next = await findNextTurn(db);
    const nextTick = after(now, TICK_MS);
    if (!next || next > now) return next && latest(next, nextTick);
    const turns = await claimTurns(db, now, after(now, CLAIM_MS), TURNS_AT_ONCE);
    const attempts = await findGroup(
      db,
      turns.map(({ attemptId }) => attemptId),
    );
    const [following, ended]: [Turn[], string[]] = [[], []];
    const taking = turns.map(async (turn, index) => {
      const attempt = attempts.get(index);
      const nextTurn = attempt && (await this.#take(turn, attempt));
      if (nextTurn) following.push(nextTurn);
      else ended.push(turn.attemptId);
    });
    // A turn that fails must not undo the others. It is taken again when its claim runs out.
    await Promise.allSettled(taking);
    await updateTurns(db, following);
    await deleteTurns(db, ended);
    await Promise.all(taking);
    return turns.length === TURNS_AT_ONCE ? now : nextTick;
  }

  /** Gives the bot's next turn, unless its attempt is over. */
  async #take(turn: Turn, attempt: StoredAttempt): Promise<Turn | undefined> {
    const { clock, random } = this.env;
    const { attemptId, strength } = turn;
    if (isFinal(attempt, clock.now())) return undefined;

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
