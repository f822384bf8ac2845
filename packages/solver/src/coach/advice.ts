import { type Position, withEveryCard } from '@under-par/engine';

import type { TaskOptions, Watcher } from '../blind/task';
import { planPass } from '../blind/valuation';
import { withoutDrawing } from '../runs';
import { estimatedStops } from './estimate';
import { exactStops } from './exact';
import { type Option, optionsIn } from './options';
import { type Reason, reasonsFor } from './reasons';

/** A shuffled deal has far fewer positions between two draws. A sorted one would take minutes. */
const MOST_EXPLAINED = 2000;

export interface Advice {
  /** Every legal move, the best first. */
  readonly options: readonly Option[];
  /** What favours the first over the second. */
  readonly reason: Reason | undefined;
}

export interface RunAdvice {
  readonly exact: boolean;
  /** For a position and each that plays alone lead to, by `runKey`. */
  readonly byPosition: Readonly<Record<string, Advice>>;
}

/**
 * Advises a player who has seen no card before its draw, up to their next draw. It is exact if the
 * budget allows, and otherwise an estimate. The stock may be face down.
 */
export function adviseRun(
  view: Position,
  options: TaskOptions & Pick<Watcher, 'onProgress'> = {},
): RunAdvice {
  const start = { position: { ...view, deal: withEveryCard(view.deal) }, seen: 0 };
  const exact = exactStops(planPass([start], options), [start], options);
  const stopValue = exact.ok ? exact.value : estimatedStops(start);
  const byPosition: Record<string, Advice> = {};
  const known = new Map<string, Option[]>();
  const positions = withoutDrawing(start.position);
  for (const [key, position] of positions) {
    const situation = { position, seen: 0 };
    const ranked = optionsIn(situation, stopValue, known);
    const [best, second] = ranked;
    const isBetter =
      positions.size <= MOST_EXPLAINED && best && second && best.expected < second.expected;
    const reason = isBetter ? reasonsFor(situation, best.run, second.run)[0] : undefined;
    byPosition[key] = { options: ranked, reason };
  }
  return { exact: exact.ok, byPosition };
}
