import {
  columnOf,
  type DealView,
  DRAW,
  legalMoves,
  type Move,
  ok,
  type Position,
  refuse,
  scoreOf,
  STOCK_SIZE,
  stockLeft,
  withEveryCard,
} from '@under-par/engine';

import { layoutOf } from '../layout';
import { createKernelRows } from './kernel-rows';
import { Pass } from './pass';
import { plainRows } from './plain-rows';
import { type Plan, planOf } from './plan';
import type { Rows, RowStore } from './rows';
import type { Knowledge } from './stocks';
import { type Cost, DEFAULT_BUDGET, type Task, type TaskOptions } from './task';

/** A position, and how many cards from the top of the deal's stock its player has seen. */
export interface Situation<Dealt extends DealView = DealView> {
  readonly position: Position<Dealt>;
  readonly seen: number;
}

export interface Valuation {
  /** The mean score of the best blind play. With no legal move, it is the score. */
  readonly expected: number;
  /** The same after each legal move. */
  readonly moves: Readonly<Partial<Record<Move, number>>>;
  /** A move that keeps `expected`: a play before the draw, and then from the left. */
  readonly best: Move | undefined;
}

/** One pass that has been planned and not yet run. */
export interface PlannedPass {
  readonly plan: Plan;
  readonly needs: Cost;
  readonly isAffordable: boolean;
  /** A pass keeps no table, so `visit` must read what it wants as each heights goes by. */
  readonly run: (visit: (heights: number, pass: Pass) => void) => Task<undefined>;
}

/** Either is about 10 ms of the kernel's work. */
const STATES_A_STEP = 3_000_000;
const HEIGHTS_A_STEP = 10_000;
/** The plan's own tables, at most. */
const BYTES_A_HEIGHTS = 32;
const BYTES_A_STOCK = 1000;

let kernel: { readonly store: RowStore | undefined } | undefined;

/** Plans a pass that values some situations, which must all be reachable from the first. */
export function planPass(situations: readonly Situation[], options: TaskOptions): PlannedPass {
  const [first] = situations;
  if (!first) throw new RangeError('There is no position to value');
  const layout = layoutOf({ ...first.position, deal: withEveryCard(first.position.deal) });
  const plan = planOf(layout, situations.map(knowledgeOf));
  const store =
    options.backend === 'typescript'
      ? plainRows
      : ((kernel ??= { store: createKernelRows() }).store ?? plainRows);
  const tables = plan.layers.length * BYTES_A_HEIGHTS + plan.stocks.outcomes.length * BYTES_A_STOCK;
  const needs = { states: plan.states, bytes: plan.values * store.valueBytes + tables };
  const { states = DEFAULT_BUDGET.states, bytes = DEFAULT_BUDGET.bytes } = options.budget ?? {};
  const isAffordable = needs.states <= states && needs.bytes <= bytes;

  function* run(visit: (heights: number, pass: Pass) => void): Task<undefined> {
    if (!isAffordable) return refuse('over-budget', { needs });
    let rows: Rows;
    try {
      rows = store.allocate(plan);
    } catch (error) {
      if (error instanceof RangeError) return refuse('out-of-memory', { needs });
      throw error;
    }
    try {
      const pass = new Pass(plan, rows);
      let [done, reported, visits] = [0, 0, 0];
      for (const heights of plan.order) {
        done += pass.visit(heights);
        visit(heights, pass);
        if (done - reported >= STATES_A_STEP || ++visits === HEIGHTS_A_STEP) {
          [reported, visits] = [done, 0];
          yield done / plan.states;
        }
      }
      return ok(undefined);
    } finally {
      rows.release();
    }
  }

  return { plan, needs, isAffordable, run };
}

/** Runs the pass that was planned for these situations, and values each. */
export function* valueAll(
  { plan, run }: PlannedPass,
  situations: readonly Situation[],
): Task<Valuation[]> {
  const waiting = new Map<number, [index: number, Situation][]>();
  for (const entry of situations.entries()) {
    const heights = heightsOf(plan, entry[1].position);
    waiting.set(heights, [...(waiting.get(heights) ?? []), entry]);
  }
  const valuations: Valuation[] = [];
  const result = yield* run((heights, pass) => {
    for (const [index, situation] of waiting.get(heights) ?? []) {
      const stock = plan.stocks.indexOf(knowledgeOf(situation));
      valuations[index] = valuationOf(situation.position, pass, stock);
    }
  });
  return result.ok ? ok(valuations) : result;
}

/** A position's heights, as a plan numbers them. */
export function heightsOf({ strides }: Pick<Plan, 'strides'>, { heights }: Position): number {
  return strides.reduce((sum, stride, column) => sum + stride * (heights[column] ?? 0), 0);
}

function valuationOf(position: Position, pass: Pass, stock: number): Valuation {
  const moves: Partial<Record<Move, number>> = {};
  let expected = scoreOf(position);
  let best: Move | undefined;
  for (const move of legalMoves(position)) {
    const value = move === DRAW ? pass.afterDraw(stock) : pass.afterPlay(columnOf(move), stock);
    moves[move] = value;
    if (best === undefined || value < expected) [best, expected] = [move, value];
  }
  return { expected, moves, best };
}

export function knowledgeOf({ position, seen }: Situation): Knowledge {
  const { stock } = position.deal;
  if (!Number.isInteger(seen) || seen < 0 || seen > stock.length) {
    throw new RangeError(`The cards seen must be a whole number from 0 to ${stock.length}`);
  }
  if (stock.slice(0, seen).includes(null)) throw new RangeError('A seen card is missing');
  if (stockLeft(position) > STOCK_SIZE) {
    throw new RangeError(`The blind solver takes a stock of ${STOCK_SIZE} at most`);
  }
  return { left: stockLeft(position), known: Math.max(seen - position.drawn, 0) };
}
