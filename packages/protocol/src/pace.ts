import { act, cardsLeft, type Deal, type Rules, startAttempt, unwrap } from '@under-par/engine';

/** A ghost's counts from `timeMs` after "go". Like a rival, it shows counts and never cards. */
export type PaceStep = readonly [timeMs: number, left: number, best: number];

/** Only the last step in each span of this length is kept, so a flood of actions stays small. */
const GRAIN_MS = 500;

/** How an attempt's counts changed over time, from its log and a time for each action. */
export function paceOf(
  game: { readonly rules: Rules; readonly deal: Deal },
  log: { readonly actions: string; readonly times: readonly number[] },
): PaceStep[] {
  const steps: PaceStep[] = [];
  let attempt = startAttempt(game.rules, game.deal);
  for (const [index, timeMs] of log.times.entries()) {
    const before = cardsLeft(attempt.position);
    attempt = unwrap(act(attempt, log.actions.charAt(index), timeMs));
    const left = cardsLeft(attempt.position);
    if (left === before) continue;
    const last = steps.at(-1);
    if (last && Math.floor(last[0] / GRAIN_MS) === Math.floor(timeMs / GRAIN_MS)) steps.pop();
    steps.push([timeMs, left, attempt.best.score]);
  }
  return steps;
}
