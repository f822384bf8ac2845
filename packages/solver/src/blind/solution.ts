import { DRAW, ok, play, type Position, unwrap } from '@under-par/engine';

import { runKey, withoutDrawing } from '../runs';
import { finish, type Finished, type Task, type TaskOptions, type Watcher } from './task';
import { planPass, type Valuation, valueAll } from './valuation';

export interface BlindSolution extends Valuation {
  /** The best plays up to the next draw or the game's end. It is empty if drawing is best. */
  readonly run: string;
}

/**
 * The expected score of a position and of each legal move. The first `seen` cards of the deal's
 * stock are known, as are all that were drawn. Of the rest, only the ranks are used, not the order.
 */
export function solveBlind(
  position: Position,
  seen: number,
  options: TaskOptions & Watcher = {},
): Finished<BlindSolution> {
  return finish(solveBlindInSteps(position, seen, options), options);
}

export function* solveBlindInSteps(
  position: Position,
  seen: number,
  options: TaskOptions = {},
): Task<BlindSolution> {
  const positions = [...withoutDrawing(position).values()];
  const situations = positions.map((each) => ({ position: each, seen }));
  const result = yield* valueAll(planPass(situations, options), situations);
  if (!result.ok) return result;

  const bestMoves = new Map(
    positions.map((each, index) => [runKey(each), result.value[index]?.best]),
  );
  let end = position;
  for (let move; (move = bestMoves.get(runKey(end))) && move !== DRAW;) {
    end = unwrap(play(end, move));
  }
  const [valuation] = result.value as [Valuation];
  return ok({ ...valuation, run: end.line.slice(position.line.length) });
}
