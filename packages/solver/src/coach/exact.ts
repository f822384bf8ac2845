import type { Deal } from '@under-par/engine';

import { finish, type Watcher } from '../blind/task';
import { heightsOf, knowledgeOf, type PlannedPass, type Situation } from '../blind/valuation';
import { withoutDrawing } from '../runs';
import type { StopValue } from './options';

/**
 * Runs a pass, and keeps the value of every end of a run from the situations it was planned for.
 * It gives nothing if the budget or the device refuses.
 */
export function exactStops(
  { plan, run }: PlannedPass,
  situations: readonly Situation<Deal>[],
  watcher: Watcher,
): StopValue | undefined {
  const stockOf = (situation: Situation): number => plan.stocks.indexOf(knowledgeOf(situation));
  /** By heights, and then by stock. */
  const values = new Map<number, Map<number, number>>();
  for (const situation of situations) {
    for (const end of withoutDrawing(situation.position).values()) {
      const heights = heightsOf(plan, end);
      const byStock = values.get(heights) ?? new Map<number, number>();
      values.set(heights, byStock.set(stockOf(situation), NaN));
    }
  }
  const task = run((heights, pass) => {
    const byStock = values.get(heights);
    for (const stock of byStock?.keys() ?? []) byStock?.set(stock, pass.afterDraw(stock));
  });
  if (!finish(task, watcher).ok) return undefined;
  return (end) => values.get(heightsOf(plan, end.position))?.get(stockOf(end)) ?? NaN;
}
