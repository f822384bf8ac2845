// Plain searches over the engine's positions. They share no code and no shortcut with the solver.
import {
  type Card,
  columnCards,
  type Deal,
  DRAW,
  fits,
  isCleared,
  isStuck,
  legalMoves,
  type Move,
  play,
  PLAYS,
  type Position,
  scoreOf,
  topCard,
  unwrap,
} from '@under-par/engine';

type Game = Position<Deal>;

const next = (position: Game, move: Move): Game => unwrap(play(position, move));
const playsOf = (position: Game): Move[] => legalMoves(position).filter((move) => move !== DRAW);

function keyOf(position: Game): string {
  return `${position.heights.join('')} ${position.drawn} ${topCard(position)?.[0] ?? '-'}`;
}

/** The lowest score of all the positions that can be reached. */
export function bruteForceScore(position: Game, visited = new Set<string>()): number {
  if (visited.has(keyOf(position))) return Infinity;
  visited.add(keyOf(position));
  const scores = legalMoves(position).map((move) => bruteForceScore(next(position, move), visited));
  return Math.min(scoreOf(position), ...scores);
}

function longestRun(position: Game): number {
  return Math.max(0, ...playsOf(position).map((move) => 1 + longestRun(next(position, move))));
}

/** Plays by the run that they open and then by column, and the draw last. */
export function movesByRun(position: Game): Move[] {
  const run = (move: Move) => (move === DRAW ? -1 : longestRun(next(position, move)));
  return legalMoves(position).sort((a, b) => run(b) - run(a));
}

function hasStrandedCard(position: Game): boolean {
  const open = PLAYS.flatMap((column) => columnCards(position, column));
  const tops: (Card | undefined)[] = [
    topCard(position),
    ...open,
    ...position.deal.stock.slice(position.drawn),
  ];
  return open.some((card) => !tops.some((top) => fits(position.rules, top, card)));
}

/** The grader's definition, word for word. */
export function bruteForceDeadEnds(start: Game): number {
  const visited = new Set<string>();
  let deadEnds = 0;
  function wins(position: Game): boolean {
    if (isCleared(position)) return true;
    if (visited.has(keyOf(position))) return false;
    visited.add(keyOf(position));
    if (isStuck(position) || hasStrandedCard(position)) {
      deadEnds++;
      return false;
    }
    return movesByRun(position).some((move) => wins(next(position, move)));
  }
  wins(start);
  return deadEnds;
}
