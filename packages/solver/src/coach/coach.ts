import { type Deal, ok, type Position, scoreOf } from '@under-par/engine';
import { moveAt } from '@under-par/engine/replay';

import { earliestAffordable, situationsOf } from '../blind/strokes';
import type { Finished, TaskOptions, Watcher } from '../blind/task';
import { planPass, type Situation } from '../blind/valuation';
import { estimatedStops } from './estimate';
import { exactStops } from './exact';
import { judge, type Judgement } from './judgement';
import { expectedIn, type StopValue } from './options';

/** What made a line's score: it is `expected + lost + luck + stopping`. */
export interface Totals {
  readonly expected: number;
  /** By the moves that were made. */
  readonly lost: number;
  readonly luck: number;
  /** For a line that stops early, its score less the expected score there. */
  readonly stopping: number;
}

export interface Coaching extends Totals {
  /** The index of the first position that is valued exactly. If it is 0, nothing is an estimate. */
  readonly exactFrom: number;
  /** One for each move of the line. */
  readonly moves: readonly Judgement[];
}

export interface CoachOptions extends TaskOptions, Pick<Watcher, 'onProgress'> {
  /** For each move, how many stock cards had been seen, if undo showed any before their draw. */
  readonly seen?: readonly number[];
  /** Told of the line's last moves, which are exact, before the earlier ones are estimated. */
  readonly onExact?: (moves: readonly Judgement[]) => void;
}

/** Judges each move of a legal line: exactly as far back as the budget goes, and then by estimate. */
export function coach(start: Position<Deal>, line: string, options: CoachOptions = {}): Coaching {
  const situations = situationsOf(start, line, options.seen ?? []);
  const { from, pass } = earliestAffordable(situations, options);
  const exact = exactStops(pass, situations.slice(from), options);
  return coachWith(situations, exact.ok ? { from, stopValue: exact.value } : undefined, options);
}

export interface Game {
  readonly start: Position<Deal>;
  readonly line: string;
}

/**
 * Judges any number of lines exactly, in one pass. They are played without undo on the same open
 * cards, each with its own order of the stock.
 */
export function coachField(
  games: readonly Game[],
  options: TaskOptions = {},
): Finished<Coaching[]> {
  const lines = games.map(({ start, line }) => situationsOf(start, line, []));
  const all = lines.flat();
  const exact = exactStops(planPass(all.slice(0, 1), options), all, {});
  if (!exact.ok) return exact;
  return ok(lines.map((situations) => coachWith(situations, { from: 0, stopValue: exact.value })));
}

/** `exact` values the situations from an index on. The rest are estimated. */
function coachWith(
  situations: readonly Situation<Deal>[],
  exact: { readonly from: number; readonly stopValue: StopValue } | undefined,
  options: Pick<CoachOptions, 'onExact'> = {},
): Coaching {
  const [start, end] = [situations.at(0)?.position, situations.at(-1)?.position];
  if (!start || !end) throw new RangeError('There is no position to judge');
  const line = end.line.slice(start.line.length);
  const exactFrom = exact?.from ?? situations.length;
  const estimateFor = estimator();
  const valuesAt = (index: number, situation: Situation<Deal>): StopValue =>
    exact && index >= exactFrom ? exact.stopValue : estimateFor(situation);

  const judgeFrom = (first: number, until: number): Judgement[] =>
    situations.slice(first, until).flatMap((situation, offset) => {
      const index = first + offset;
      const move = moveAt(line, index);
      return move ? [judge(situation, move, valuesAt(index, situation), index >= exactFrom)] : [];
    });
  const late = judgeFrom(exactFrom, line.length);
  options.onExact?.(late);
  const moves = [...judgeFrom(0, exactFrom), ...late];

  const expectedAt = (index: number): number => {
    const situation = situations[index];
    if (!situation) return NaN;
    return moves[index]?.options[0]?.expected ?? expectedIn(situation, valuesAt(index, situation));
  };
  // Estimates run high. Where they meet the exact values shows by how much.
  const seam = exactFrom > 0 ? situations[exactFrom] : undefined;
  const excess = seam ? expectedIn(seam, estimateFor(seam)) - expectedAt(exactFrom) : 0;
  const expected = expectedAt(0) - excess;
  const lost = moves.reduce((sum, move) => sum + move.lost, 0);
  const last = expectedAt(line.length);
  const stopping = scoreOf(end) - last;
  return { exactFrom, moves, expected, lost, luck: last - expected - lost, stopping };
}

/** For situations in the order of a line. One estimate serves until a card is drawn or seen. */
function estimator(): (situation: Situation<Deal>) => StopValue {
  let last: { readonly key: string; readonly stopValue: StopValue } | undefined;
  return (situation) => {
    const { drawn } = situation.position;
    const key = `${drawn} ${Math.max(situation.seen, drawn)}`;
    if (last?.key !== key) last = { key, stopValue: estimatedStops(situation) };
    return last.stopValue;
  };
}
