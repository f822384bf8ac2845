import {
  type Deal,
  DRAW,
  legalMoves,
  ok,
  PAR,
  playLine,
  PLAYS,
  type Position,
  scoreOf,
  unwrap,
} from '@under-par/engine';

import { layoutOf } from '../layout';
import { perfectScore } from '../solution';
import { BATCH_SIZE, dealsOf, type Sample, wilsonInterval, Z } from '../survey';
import { Tableau } from '../tableau';
import { solveBlind } from './solution';
import type { Finished, TaskOptions } from './task';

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

/** Plays a game out blind. It solves again after each draw, since no table is kept. */
export function playBlind(start: Position<Deal>, options: TaskOptions = {}): Finished<BlindGame> {
  let expected: number | undefined;
  let position = start;
  do {
    const solution = solveBlind(position, 0, options);
    if (!solution.ok) return solution;
    expected ??= solution.value.expected;
    position = drawnToAChoice(unwrap(playLine(position, solution.value.run)));
  } while (legalMoves(position).length > 0);
  return ok({
    expected,
    perfect: perfectScore(start),
    blind: scoreOf(position),
    longestRun: longestRunScore(start),
  });
}

/** Draws if it can, and again for as long as nothing can be played. */
function drawnToAChoice(position: Position<Deal>): Position<Deal> {
  if (!legalMoves(position).includes(DRAW)) return position;
  const next = unwrap(playLine(position, DRAW));
  return legalMoves(next)[0] === DRAW ? drawnToAChoice(next) : next;
}

function longestRunScore(position: Position<Deal>): number {
  const layout = layoutOf(position);
  const [column = -1] = new Tableau(layout).playsByRun(layout.top);
  const next = playLine(position, PLAYS[column] ?? DRAW);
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
