import { type Deal, PAR, playLine, type Position, unwrap } from '@under-par/engine';
import { moveAt } from '@under-par/engine/replay';

import type { Appraiser } from './appraiser';
import type { CostlyMove, Findings } from './line-review';

/** Reviews steps that may include undos, given the line at each step. */
export function reviewSteps(
  start: Position<Deal>,
  lines: readonly string[],
  appraiser: Appraiser,
): Findings {
  const positions = lines.map((line) => unwrap(playLine(start, line)));
  const best = positions.map((position) => appraiser.best(position));
  const costly = positions.flatMap((position, index): CostlyMove[] => {
    const [before = PAR, after = before] = [best[index], best[index + 1]];
    const move = moveAt(lines[index + 1] ?? '', position.line.length);
    if (after <= before || move === undefined) return [];
    const better = appraiser.outcomes(position).find((it) => it.best === before)?.move;
    const losesDeal = before <= PAR && after > PAR;
    return better ? [{ index, move, cost: after - before, better, losesDeal }] : [];
  });
  return { best, costly };
}
