import { ok, playLine, refuse, type Result, scoreOf } from '@under-par/engine';
import {
  type NextPuzzle,
  type NextPuzzleInput,
  type PuzzleAnswerInput,
  type PuzzleRecord,
  PUZZLES_IN_BATCH,
  type PuzzleVerdict,
  type PuzzleView,
} from '@under-par/protocol';
import { type Order, PUZZLE_RATINGS } from '@under-par/solver/puzzles';

import type { Db } from '../../platform/db/database';
import { afterCommit, RetryAfter, transaction } from '../../platform/db/transaction';
import { openingOf } from '../deals';
import type { Environment } from '../environment';
import { lockPlayers } from '../players';
import { isProvisional } from '../ratings';
import { afterFirstTry, type Puzzler, ratingInStreak, ratingToAsk } from './rating';
import * as store from './store';
import type { PuzzleSupply } from './supply';

/** How far from the rating that suits a player their puzzles may be. A new one is always so near. */
const NEAR = { rated: 130, streak: PUZZLE_RATINGS.within, batch: 400 };
/** Harder ones take up to seconds each to mine, and a batch may need twenty at once. */
const HARDEST_BATCH = 2000;
/** A player with fewer than this left near their rating has another mined. */
const IN_RESERVE = 3;

export class Puzzles {
  constructor(
    private readonly env: Environment,
    private readonly supply: PuzzleSupply,
  ) {}

  async get(id: string): Promise<Result<PuzzleView, 'unknown-puzzle'>> {
    const puzzle = await store.findPuzzle(this.env.db, id);
    return puzzle ? ok(viewOf(puzzle)) : refuse('unknown-puzzle');
  }

  async record(playerId: string): Promise<PuzzleRecord> {
    return recordOf(await store.findPuzzler(this.env.db, playerId));
  }

  /** A puzzle near the player's level that they have never had. It is the same until they answer it. */
  next(playerId: string, input: NextPuzzleInput): Promise<Result<NextPuzzle, 'no-player'>> {
    const [kind, theme] = input.streak ? (['streak'] as const) : (['rated', input.theme] as const);
    return transaction(this.env.db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return refuse('no-player');
      const puzzler = await store.findPuzzler(tx, playerId);
      const order = { theme, rating: await ratingFor(tx, playerId, puzzler, kind) };
      const puzzle =
        (await store.findUnanswered(tx, { playerId, kind, theme })) ??
        (await this.#giveOne(tx, playerId, kind, order));
      return ok({ ...viewOf(puzzle), player: recordOf(puzzler) });
    });
  }

  /** Puzzles to keep for when there is no network. They are never rated, and never given again. */
  batch(playerId: string): Promise<Result<PuzzleView[], 'no-player'>> {
    return transaction(this.env.db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return refuse('no-player');
      const rating = Math.min(ratingToAsk(await store.findPuzzler(tx, playerId)), HARDEST_BATCH);
      const found = await store.findUnseen(tx, playerId, { rating }, NEAR.batch, PUZZLES_IN_BATCH);
      if (found.length < PUZZLES_IN_BATCH) {
        const around = rating + this.env.random(NEAR.batch) - NEAR.batch / 2;
        throw new RetryAfter(() => this.supply.add({ rating: around }));
      }
      const ids = found.map(({ id }) => id);
      await store.give(tx, ids, { playerId, kind: 'practice', givenAt: this.env.clock.now() });
      afterCommit(tx, () => this.supply.prepare({ rating }));
      return ok(found.map(viewOf).sort((a, b) => a.rating - b.rating));
    });
  }

  /** Any line that reaches the goal solves a puzzle. Only a player's first answer changes anything. */
  answer(
    playerId: string,
    { id: puzzleId, line }: PuzzleAnswerInput,
  ): Promise<Result<PuzzleVerdict, 'no-player' | 'unknown-puzzle' | 'illegal-move'>> {
    return transaction(this.env.db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return refuse('no-player');
      const puzzle = await store.lockPuzzle(tx, puzzleId);
      if (!puzzle) return refuse('unknown-puzzle');
      const end = playLine(openingOf(puzzle), line);
      if (!end.ok) return refuse('illegal-move');
      const solved = scoreOf(end.value) <= puzzle.goal;

      const before = await store.findPuzzler(tx, playerId);
      const given = await store.findTry(tx, playerId, puzzleId);
      const unchanged = ok({ ...recordOf(before), solved, change: null });
      if (typeof given?.solved === 'boolean') return unchanged;
      const givenAt = this.env.clock.now();
      if (!given) await store.give(tx, [puzzleId], { playerId, kind: 'practice', givenAt });
      await store.saveAnswer(tx, { playerId, puzzleId, solved });

      if (given?.kind === 'streak') {
        const streak = solved ? before.streak + 1 : 0;
        const after = { ...before, streak, bestStreak: Math.max(before.bestStreak, streak) };
        await store.savePuzzler(tx, playerId, after);
        return ok({ ...recordOf(after), solved, change: null });
      }
      if (given?.kind !== 'rated') return unchanged;
      const rated = afterFirstTry(before, puzzle, solved);
      const after = { ...before, ...rated.player, answered: before.answered + 1 };
      await store.savePuzzler(tx, playerId, after);
      await store.ratePuzzle(tx, puzzleId, rated.puzzle);
      const record = recordOf(after);
      return ok({ ...record, solved, change: record.rating - recordOf(before).rating });
    });
  }

  /** With none in stock, the transaction runs again once one has been mined. */
  async #giveOne(
    tx: Db,
    playerId: string,
    kind: 'rated' | 'streak',
    order: Order,
  ): Promise<PuzzleView> {
    const near = await store.findUnseen(tx, playerId, order, NEAR[kind], 1 + IN_RESERVE);
    const [puzzle] = near;
    if (!puzzle) throw new RetryAfter(() => this.supply.add(order));
    await store.give(tx, [puzzle.id], { playerId, kind, givenAt: this.env.clock.now() });
    if (near.length <= IN_RESERVE) afterCommit(tx, () => this.supply.prepare(order));
    return puzzle;
  }
}

async function ratingFor(
  db: Db,
  playerId: string,
  puzzler: Puzzler,
  kind: store.TryKind,
): Promise<number> {
  if (kind !== 'streak') return ratingToAsk(puzzler);
  return ratingInStreak(await store.findHardestInStreak(db, playerId, puzzler.streak));
}

function viewOf({ id, rules, board, goal, theme, rating }: PuzzleView): PuzzleView {
  return { id, rules, board, goal, theme, rating: Math.round(rating) };
}

function recordOf(puzzler: Puzzler): PuzzleRecord {
  const { rating, answered, streak, bestStreak } = puzzler;
  const provisional = isProvisional(puzzler);
  return { rating: Math.round(rating), provisional, answered, streak, bestStreak };
}
