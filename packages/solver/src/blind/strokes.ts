import {
  type DealView,
  isMove,
  type Move,
  ok,
  playLine,
  type Position,
  scoreOf,
  unwrap,
} from '@under-par/engine';

import { finish, type Finished, type Task, type TaskOptions, type Watcher } from './task';
import { type PlannedPass, planPass, type Situation, type Valuation, valueAll } from './valuation';

/** One move of a line, with the valuation of the position that it was made in. */
export interface JudgedMove extends Valuation {
  readonly move: Move;
  /** How much it raised the expected score. Never negative. */
  readonly lost: number;
  /** How much the cards that were seen before the next move changed it. Negative is good. */
  readonly luck: number;
}

/** What made a line's score: it is `expected + lost + luck`. */
export interface Strokes {
  /** The index of the first move that is judged. It is 0 unless the budget ran out. */
  readonly from: number;
  /** The expected score before that move. */
  readonly expected: number;
  /** The strokes lost by the judged moves, and by stopping. */
  readonly lost: number;
  readonly luck: number;
  /** What a line that stops early is charged: its score, less the expected score there. */
  readonly stopping: number;
  /** The moves from `from` on. */
  readonly moves: readonly JudgedMove[];
}

export interface StrokesOptions extends TaskOptions {
  /** For each move, how many stock cards had been seen, if undo showed any before their draw. */
  readonly seen?: readonly number[];
  /** Refuses unless the budget allows every move. */
  readonly whole?: boolean;
}

/**
 * The strokes lost by each move of a legal line, and the luck of each draw. It judges as many moves
 * as the budget allows, back from the last, and refuses only if the last position is too much.
 */
export function countStrokes(
  start: Position,
  line: string,
  options: StrokesOptions & Watcher = {},
): Finished<Strokes> {
  return finish(countStrokesInSteps(start, line, options), options);
}

export function* countStrokesInSteps(
  start: Position,
  line: string,
  options: StrokesOptions = {},
): Task<Strokes> {
  const situations = situationsOf(start, line, options.seen ?? []);
  const { from, pass } = earliestAffordable(situations, options);
  const result = yield* valueAll(pass, situations.slice(from));
  if (!result.ok) return result;

  const valuations = result.value;
  const expectedAt = (index: number): number => valuations[index]?.expected ?? NaN;
  const moves = valuations.flatMap((valuation, index): JudgedMove[] => {
    const move = line.charAt(from + index);
    if (!isMove(move)) return [];
    const after = valuation.moves[move] ?? NaN;
    return [
      { ...valuation, move, lost: after - valuation.expected, luck: expectedAt(index + 1) - after },
    ];
  });
  const stopping = scoreOf(unwrap(playLine(start, line))) - expectedAt(moves.length);
  return ok({
    from,
    expected: expectedAt(0),
    lost: moves.reduce((sum, { lost }) => sum + lost, stopping),
    luck: moves.reduce((sum, { luck }) => sum + luck, 0),
    stopping,
    moves,
  });
}

/** The situation before each move, and after the last. A card that was seen stays seen. */
export function situationsOf<Dealt extends DealView>(
  start: Position<Dealt>,
  line: string,
  seen: readonly number[],
): Situation<Dealt>[] {
  return Array.from({ length: line.length + 1 }, (_, moves) => ({
    position: unwrap(playLine(start, line.slice(0, moves))),
    seen: Math.max(0, ...seen.slice(0, moves + 1)),
  }));
}

/** An earlier start costs more, so halving finds it. If none is affordable, it gives the last. */
export function earliestAffordable(
  situations: readonly Situation[],
  options: StrokesOptions,
): { from: number; pass: PlannedPass } {
  const startingAt = (from: number) => ({ from, pass: planPass(situations.slice(from), options) });
  const whole = startingAt(0);
  if (whole.pass.isAffordable || options.whole) return whole;
  let earliest = startingAt(situations.length - 1);
  for (let tooEarly = 0; earliest.pass.isAffordable && earliest.from - tooEarly > 1;) {
    const middle = startingAt((tooEarly + earliest.from) >> 1);
    if (middle.pass.isAffordable) earliest = middle;
    else tooEarly = middle.from;
  }
  return earliest;
}
