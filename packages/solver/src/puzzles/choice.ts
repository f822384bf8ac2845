// Whether a position holds a real choice, and what its first one is about.
import {
  type Deal,
  DRAW,
  isCleared,
  legalMoves,
  play,
  playLine,
  type Position,
  unwrap,
} from '@under-par/engine';

import { type Reason, reasonsFor } from '../coach/reasons';
import { runKey, withoutDrawing } from '../runs';
import { canReach, solve } from '../solution';

type Game = Position<Deal>;

/** Where the runs from a position end, if each goes on until nothing fits. The longest is first. */
function fullRuns(position: Game): Game[] {
  return [...withoutDrawing(position).values()]
    .filter((end) => legalMoves(end).every((move) => move === DRAW))
    .sort((a, b) => b.line.length - a.line.length);
}

/** Whether always taking a longest run reaches the goal, with any choice among equal ones. */
export function longestRunsReach(start: Game, goal: number): boolean {
  const tried = new Set<string>();
  function reaches(position: Game): boolean {
    const key = `${runKey(position)} ${position.drawn}`;
    if (tried.has(key) || !canReach(position, goal)) return false;
    tried.add(key);
    const ends = fullRuns(position);
    return ends
      .filter(({ line }) => line.length === ends[0]?.line.length)
      .some((end) => {
        const next = play(end, DRAW);
        return isCleared(end) || (next.ok && reaches(next.value));
      });
  }
  return reaches(start);
}

/** How many lines reach a goal of par or better. It stops counting past `most`. */
export function countLines(position: Game, goal: number, most: number): number {
  if (!canReach(position, goal)) return 0;
  if (isCleared(position)) return 1;
  let lines = 0;
  for (const move of legalMoves(position)) {
    if (lines <= most) lines += countLines(unwrap(play(position, move)), goal, most - lines);
  }
  return lines;
}

/** The facts that favour the perfect line's next run over another run. */
export function reasonsAgainst(position: Game, worseRun: string): Reason[] {
  const [betterRun = ''] = solve(position).line.split(DRAW);
  const seeing = (seen: number): Reason[] => reasonsFor({ position, seen }, betterRun, worseRun);
  // The review counts the cards that would fit only where it cannot see the next one.
  return [
    ...seeing(position.deal.stock.length),
    ...seeing(0).filter(({ kind }) => kind === 'outs'),
  ];
}

/** The reasons against the first run, along the perfect line, that looks natural and loses the goal. */
export function firstTrap(start: Game, goal: number): Reason[] {
  let position = start;
  for (const run of solve(start).line.split(DRAW)) {
    const trap = fullRuns(position).find((end) => !canReach(end, goal));
    if (trap) return reasonsAgainst(position, trap.line.slice(position.line.length));
    const next = playLine(position, run + DRAW);
    if (next.ok) position = next.value;
  }
  return [];
}
