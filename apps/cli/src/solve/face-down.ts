// A game at a real table: advises each run, and asks what each draw turned up.
import { createInterface } from 'node:readline';

import {
  DRAW,
  drawRank,
  formatScore,
  legalMoves,
  ok,
  parseCard,
  parseRank,
  playLine,
  type Position,
  rankOf,
  refuse,
  type Result,
  scoreOf,
  unseenCards,
  unwrap,
} from '@under-par/engine';
import type { BlindSolution } from '@under-par/solver/blind';

import { formatExpected } from '../blind';
import type { NamedBoard } from '../boards';
import { note, print, type Terminal } from '../terminal';
import { describePlays } from './words';

const UNDO = 'undo';

/** `solveAt` gives nothing if it could not solve, and has then said why. */
export async function adviseAtTable(
  board: NamedBoard,
  start: Position,
  solveAt: (position: Position) => BlindSolution | undefined,
  terminal: Terminal,
): Promise<void> {
  const say = (text: string) => print(terminal, `${text}\n`);
  /** The position at each question so far. */
  const asked: Position[] = [];

  /** Says what to play, and gives whether a draw follows. */
  async function advise(position: Position): Promise<boolean> {
    const solution = solveAt(position);
    if (!solution) return false;
    const { expected, run } = solution;
    const end = unwrap(playLine(position, run));
    const isOver = !legalMoves(end).includes(DRAW);
    if (!isOver) await say(`Expected score: ${formatExpected(expected)}`);
    if (run) await say(`Play ${describePlays(board, position, run)}.`);
    if (isOver) await say(`The game is over. Score: ${formatScore(scoreOf(end))}`);
    else asked.push(end);
    return !isOver;
  }

  await say(`${board.title} (${start.rules}), with the stock face down`);
  await say(`Type each card that you draw, or its rank. "${UNDO}" takes the last one back.`);
  if (!(await advise(start))) return;

  const ask = () =>
    say(
      `Draw one of ${unseenCards((asked.at(-1) ?? start).deal)
        .map(rankOf)
        .join(' ')}. Which is it?`,
    );
  await ask();
  // If the board came from standard input, that has already ended.
  const answers = terminal.stdin.readable ? createInterface({ input: terminal.stdin }) : undefined;
  try {
    for await (const line of answers ?? []) {
      const answer = line.trim();
      if (answer.toLowerCase() === UNDO) {
        const hasDrawn = asked.length > 1;
        if (hasDrawn) asked.pop();
        await say(hasDrawn ? 'Put back the plays since the last draw.' : 'Nothing has been drawn.');
      } else if (answer !== '') {
        const next = drawn(board, asked.at(-1) ?? start, answer);
        if (!next.ok) await say(next.message);
        else if (!(await advise(next.value))) return;
      }
      await ask();
    }
  } finally {
    answers?.close();
  }
  note(
    terminal,
    'standard input ended before the game did' + (answers ? '' : '; give the board in a file'),
  );
}

/** The position after drawing the card that a person names, or what is wrong with their answer. */
function drawn(
  board: NamedBoard,
  position: Position,
  answer: string,
): Result<Position, 'bad-answer', { message: string }> {
  const named = parseCard(answer);
  const rank = named ? rankOf(named) : parseRank(answer);
  if (!rank) return refuse('bad-answer', { message: 'That is not a card, such as 7H, or a rank.' });
  // Suits play no part, and an earlier answer may have had none. But an open card is a slip.
  const isOpen = [...board.deal.columns.flat(), board.deal.pile].includes(named);
  if (named && board.hasSuits && isOpen) {
    return refuse('bad-answer', { message: `${named} was dealt face up.` });
  }
  const next = drawRank(position, rank);
  return next ? ok(next) : refuse('bad-answer', { message: `No ${rank} is left in the stock.` });
}
