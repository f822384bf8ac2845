import {
  type Deal,
  DRAW,
  legalMoves,
  ok,
  PAR,
  play,
  playLine,
  type Position,
  scoreOf,
  stockLeft,
  unwrap,
} from '@under-par/engine';

import { longestRun, withoutDrawing } from '../runs';
import { perfectScore } from '../solution';
import { BATCH_SIZE, dealsOf, type Sample, wilsonInterval, Z } from '../survey';
import { finish, type Finished, type TaskOptions } from './task';
import { heightsOf, planPass } from './valuation';

/** Who plays: one who sees the stock, the best who does not, and one who takes a longest run. */
export type Player = 'perfect' | 'blind' | 'longestRun';

/** A deal's expected score, and what each player scores with the stock in its true order. */
export type BlindGame = Readonly<Record<Player | 'expected', number>>;

/** A mean or a share, and its 95% confidence interval. */
export interface Figure {
  readonly value: number;
  readonly interval: readonly [low: number, high: number];
}

/** Each player's mean score, and the share of deals that they clear. */
export type BlindSurvey = { readonly deals: number } & Readonly<
  Record<Player, { readonly mean: Figure; readonly clears: Figure }>
>;

/** A sample's deal by its index from 0, as the survey of perfect scores has it. */
export function sampledDeal(sample: Sample, index: number): Deal {
  const deal = [...dealsOf(sample, Math.floor(index / BATCH_SIZE))][index % BATCH_SIZE];
  if (!deal) throw new RangeError(`The sample has no deal ${index}`);
  return deal;
}

/**
 * Plays a game out blind, from one pass. That notes what a draw is worth at every heights, for each
 * stock that the true order leads to. The player ends each run where a draw is worth most.
 */
export function playBlind(start: Position<Deal>, options: TaskOptions = {}): Finished<BlindGame> {
  const { plan, run } = planPass([{ position: start, seen: 0 }], options);
  const stocks = Array.from({ length: stockLeft(start) + 1 }, (_, left) =>
    plan.stocks.indexOf({ left, known: 0 }),
  );
  const draws = new Float32Array(plan.layers.length * stocks.length);
  const passed = finish(
    run((heights, pass) => {
      for (let left = 0; left < (plan.layers[heights] ?? 0); left++) {
        draws[heights * stocks.length + left] = pass.afterDraw(stocks[left] ?? 0);
      }
    }),
    {},
  );
  if (!passed.ok) return passed;

  const drawAt = (position: Position): number =>
    draws[heightsOf(plan, position) * stocks.length + stockLeft(position)] ?? NaN;
  const bestRunFrom = (position: Position<Deal>): Position<Deal> =>
    [...withoutDrawing(position).values()].reduce((best, end) =>
      drawAt(end) <= drawAt(best) ? end : best,
    );
  let end = bestRunFrom(start);
  const expected = drawAt(end);
  while (legalMoves(end).includes(DRAW)) end = bestRunFrom(unwrap(play(end, DRAW)));
  return ok({
    expected,
    perfect: perfectScore(start),
    blind: scoreOf(end),
    longestRun: longestRunScore(start),
  });
}

function longestRunScore(position: Position<Deal>): number {
  const next = playLine(position, longestRun(position) || DRAW);
  return next.ok ? longestRunScore(next.value) : scoreOf(position);
}

/** The survey's figures. An interval of a mean needs at least two games. */
export function summariseBlind(games: readonly BlindGame[]): BlindSurvey {
  if (games.length < 2) throw new RangeError('A blind survey needs at least two deals');
  const figuresOf = (player: Player, scores: keyof BlindGame = player) => {
    const cleared = games.filter((game) => game[player] <= PAR).length;
    return {
      mean: meanOf(games.map((game) => game[scores])),
      clears: { value: cleared / games.length, interval: wilsonInterval(cleared, games.length) },
    };
  };
  return {
    deals: games.length,
    perfect: figuresOf('perfect'),
    // The expected score has the same mean as the score, without the luck of one order.
    blind: figuresOf('blind', 'expected'),
    longestRun: figuresOf('longestRun'),
  };
}

function meanOf(values: readonly number[]): Figure {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const spread = Z * Math.sqrt(squares / (values.length - 1) / values.length);
  return { value: mean, interval: [mean - spread, mean + spread] };
}
