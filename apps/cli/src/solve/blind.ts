import {
  DRAW,
  dealView,
  isFaceDown,
  legalMoves,
  missingCards,
  type Position,
  type Rules,
  startPosition,
} from '@under-par/engine';
import { type BlindSolution, solveBlind } from '@under-par/solver/blind';

import { formatExpected, reportUnfinished, roundStrokes, runBlind } from '../blind';
import { describeMissing, type NamedBoard } from '../boards';
import { note, print, type Terminal } from '../terminal';
import { adviseAtTable } from './face-down';
import { describePlays, describeProgress } from './words';

export interface BlindOptions {
  readonly rules: Rules;
  readonly memory: number;
  readonly json?: true;
}

/** Solves a board without the order of its stock, or plays it through if the stock is face down. */
export async function solveBoardBlind(
  board: NamedBoard,
  { rules, memory, json }: BlindOptions,
  terminal: Terminal,
): Promise<void> {
  const faceDown = isFaceDown(board.deal);
  const start = startPosition(rules, faceDown ? dealView(board.deal, []) : board.deal);
  const solveAt = (position: Position): BlindSolution | undefined => {
    const result = runBlind(terminal, memory, (options) => solveBlind(position, 0, options));
    if (!result.ok) reportUnfinished(terminal, board.title, result);
    return result.ok ? result.value : undefined;
  };
  if (faceDown && !json) return adviseAtTable(board, start, solveAt, terminal);

  const solution = solveAt(start);
  if (!solution) return;
  const warning = faceDown ? undefined : describeMissing(board);
  if (!json) {
    const rows = [...(warning ? [warning] : []), ...describeSolution(board, start, solution)];
    return print(terminal, rows.map((row) => `${row}\n`).join(''));
  }
  if (warning) note(terminal, warning);
  const record = {
    source: board.source,
    rules,
    expected: roundStrokes(solution.expected),
    moves: Object.fromEntries(
      Object.entries(solution.moves).map(([move, score]) => [move, roundStrokes(score)]),
    ),
    run: solution.run,
    missing: warning && missingCards(board),
  };
  return print(terminal, `${JSON.stringify(record)}\n`);
}

function describeSolution(board: NamedBoard, start: Position, solution: BlindSolution): string[] {
  const scored = legalMoves(start)
    .map((move) => ({ move, score: solution.moves[move] ?? NaN }))
    .sort((a, b) => a.score - b.score);
  return [
    `${board.title} (${start.rules}), with the order of the stock unknown`,
    ...describeProgress(start),
    `Expected score: ${formatExpected(solution.expected)}`,
    ...scored.map(({ move, score }) => {
      const name = move === DRAW ? 'draw' : `play ${describePlays(board, start, move)}`;
      return `  ${formatExpected(score).padStart(6)}  ${name}`;
    }),
    ...(solution.run.length > 1 ? [`Best run: ${describePlays(board, start, solution.run)}`] : []),
  ];
}
