import { type Deal, DRAW, legalMoves, type Move, play, scoreOf, unwrap } from '@under-par/engine';

import type { Situation } from '../blind/valuation';
import { runKey } from '../runs';

/**
 * The expected score of ending the run in a situation: of drawing, or the score if the game is over.
 * All else follows from these, whether they are exact or estimated.
 */
export type StopValue = (situation: Situation<Deal>) => number;

/** A legal move, with the best way to go on from it. */
export interface Option {
  readonly move: Move;
  readonly expected: number;
  /** The plays up to the next draw or the end, from this move on. It is empty for the draw. */
  readonly run: string;
}

/**
 * Every legal move, the best first. Of equal ones, the longer run is first. `known` keeps them by
 * `runKey`, and may be shared by all the situations between two draws.
 */
export function optionsIn(
  { position, seen }: Situation<Deal>,
  stopValue: StopValue,
  known = new Map<string, Option[]>(),
): Option[] {
  const optionOf = (move: Move): Option => {
    if (move === DRAW) return { move, expected: stopValue({ position, seen }), run: '' };
    const next = { position: unwrap(play(position, move)), seen };
    const [onward] = optionsIn(next, stopValue, known);
    return { move, expected: onward?.expected ?? stopValue(next), run: move + (onward?.run ?? '') };
  };
  const key = runKey(position);
  const options = known.get(key) ?? legalMoves(position).map(optionOf).sort(bestFirst);
  known.set(key, options);
  return options;
}

export function expectedIn(situation: Situation<Deal>, stopValue: StopValue): number {
  return optionsIn(situation, stopValue)[0]?.expected ?? scoreOf(situation.position);
}

function bestFirst(one: Option, other: Option): number {
  return one.expected - other.expected || other.run.length - one.run.length;
}
