// These run the solvers, so only a worker thread may call them.
import {
  act,
  type Deal,
  legalMoves,
  parseBoard,
  playLine,
  type Position,
  type Random,
  type Rules,
  scoreOf,
  startAttempt,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { seededRandom } from '@under-par/solver';
import { countStrokes } from '@under-par/solver/blind';
import { plan } from '@under-par/solver/bots';
import { coach } from '@under-par/solver/coach';

export interface Line {
  readonly rules: Rules;
  readonly board: string;
  readonly line: string;
}

/** About a tenth of a second. A whole deal would take a minute. */
const ENDGAME = { budget: { states: 1e6 } };
const CASUAL_GAMES = 300;

/**
 * `endgame` is exact, as far back from the end as is cheap. `unnatural` adds an estimate of the
 * rest, but is 0 for a score that a casual player can stumble on.
 */
export type Job = readonly ['endgame' | 'unnatural', Line];

export function strokesLost([part, { rules, board, line }]: Job): number {
  const start = startPosition(rules, unwrap(parseBoard(board)));
  if (part === 'unnatural') {
    const score = scoreOf(unwrap(playLine(start, line)));
    return isStumbledOn(start, score) ? 0 : coach(start, line, ENDGAME).lost;
  }
  // A line that stopped too early to solve is no solver's.
  const strokes = countStrokes(start, line, ENDGAME);
  return strokes.ok ? strokes.value.lost : Infinity;
}

function isStumbledOn(start: Position<Deal>, score: number): boolean {
  const random = seededRandom([1]);
  for (let games = 0; games < CASUAL_GAMES; games++) {
    if (casualScore(start, random) <= score) return true;
  }
  return false;
}

/** One game of the weakest bot, with no undo. */
function casualScore({ rules, deal }: Position<Deal>, random: Random): number {
  let attempt = startAttempt(rules, deal);
  while (legalMoves(attempt.position).length > 0) {
    for (const action of plan('rookie', attempt, random)) attempt = unwrap(act(attempt, action, 0));
  }
  return scoreOf(attempt.position);
}
