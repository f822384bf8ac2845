import { type Deal, DRAW, legalMoves, type Move, play, unwrap } from '@under-par/engine';

import type { Situation } from '../blind/valuation';
import { longestRun, withoutDrawing } from '../runs';
import { type Option, optionsIn, type StopValue } from './options';
import { type Reason, reasonsFor } from './reasons';

/** A move that loses this many strokes is a mistake. */
export const MISTAKE = 0.5;
/** Values that are closer than this are equal, as far as the kernel's rounding can tell. */
const EQUAL = 0.02;

/** A move is `hard` if it was the best, and every start of a longest run was a mistake. */
export type Verdict = 'mistake' | 'sound' | 'hard';

export interface Contrast {
  readonly better: Option;
  readonly worse: Option;
  readonly reason: Reason | undefined;
}

/** One move, judged on what its player knew. */
export interface Judgement {
  readonly move: Move;
  /** If not, its figures and its verdict are estimates. A reason is true either way. */
  readonly exact: boolean;
  readonly lost: number;
  readonly verdict: Verdict;
  /** Every legal move, the best first. */
  readonly options: readonly Option[];
  /** A mistake beside the best move, or a hard move beside a longest run. */
  readonly contrast: Contrast | undefined;
}

export function judge(
  situation: Situation<Deal>,
  move: Move,
  stopValue: StopValue,
  exact: boolean,
): Judgement {
  const options = optionsIn(situation, stopValue);
  const [best, played] = [options[0], options.find((option) => option.move === move)];
  if (!best || !played) throw new RangeError(`The move ${move} is not legal`);
  const lost = played.expected - best.expected;
  const found = { move, exact, lost, options };
  const contrast = (better: Option, worse: Option): Contrast => ({
    better,
    worse,
    reason: reasonsFor(situation, better.run, worse.run)[0],
  });

  if (lost >= MISTAKE) return { ...found, verdict: 'mistake', contrast: contrast(best, played) };
  // Knowing the next card makes a hard move easy.
  const isBlind = situation.seen <= situation.position.drawn;
  const obvious = lost < EQUAL && isBlind ? longestRunsIn(situation, stopValue) : [];
  const isHard = options
    .filter((option) => obvious.some((run) => run.move === option.move))
    .every(({ expected }) => expected - best.expected >= MISTAKE);
  const [tempting] = obvious.sort((a, b) => a.expected - b.expected);
  return tempting && isHard
    ? { ...found, verdict: 'hard', contrast: contrast(played, tempting) }
    : { ...found, verdict: 'sound', contrast: undefined };
}

/** Every longest run, valued as if it were played to its end. */
function longestRunsIn({ position, seen }: Situation<Deal>, stopValue: StopValue): Option[] {
  const longest = longestRun(position).length;
  return legalMoves(position)
    .filter((move) => move !== DRAW)
    .flatMap((move) =>
      [...withoutDrawing(unwrap(play(position, move))).values()]
        .filter(({ line }) => line.length === position.line.length + longest)
        .map((end) => ({
          move,
          run: end.line.slice(position.line.length),
          expected: stopValue({ position: end, seen }),
        })),
    );
}
