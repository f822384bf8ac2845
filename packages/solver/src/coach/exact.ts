import { type Deal, ok, rankIndex } from '@under-par/engine';

import { finish, type Finished, type Watcher } from '../blind/task';
import { heightsOf, knowledgeOf, type PlannedPass, type Situation } from '../blind/valuation';
import { withoutDrawing } from '../runs';
import type { StopValue } from './options';

/** Runs a pass, and keeps the value of every end of a run from these situations. */
export function exactStops(
  { plan, run }: PlannedPass,
  situations: readonly Situation<Deal>[],
  watcher: Watcher,
): Finished<StopValue> {
  const stockOf = (situation: Situation<Deal>): number =>
    plan.stocks.indexOf(knowledgeOf(situation), situation.position.deal.stock.map(rankIndex));
  /** By heights, and then by stock. */
  const values = new Map<number, Map<number, number>>();
  for (const situation of situations) {
    const stock = stockOf(situation);
    for (const end of withoutDrawing(situation.position).values()) {
      const heights = heightsOf(plan, end);
      const byStock = values.get(heights) ?? new Map<number, number>();
      values.set(heights, byStock.set(stock, NaN));
    }
  }
  const task = run((heights, pass) => {
    const byStock = values.get(heights);
    for (const stock of byStock?.keys() ?? []) byStock?.set(stock, pass.afterDraw(stock));
  });
  const passed = finish(task, watcher);
  if (!passed.ok) return passed;
  return ok((end) => values.get(heightsOf(plan, end.position))?.get(stockOf(end)) ?? NaN);
}
