import {
  type Card,
  cardsLeft,
  COLUMN_CARDS,
  DRAW,
  formatScore,
  playLine,
  type Position,
  rankOf,
  type Rules,
  startPosition,
  STOCK_SIZE,
  stockLeft,
  unwrap,
} from '@under-par/engine';
import type { Solution } from '@under-par/solver';

import { describeMissing, type NamedBoard } from '../boards';

/** A solution as a person with the cards in front of them can follow it. */
export function describeSolution(board: NamedBoard, rules: Rules, solution: Solution): string {
  const { perfect, winnable, line } = solution;
  const start = startPosition(rules, board.deal);
  const left = winnable ? `${cards(-perfect)} in the stock` : `${cards(perfect)} in the columns`;
  // Suits that we made up would not match the reader's cards.
  const name = (card: Card): string => (board.hasSuits ? card : rankOf(card));
  const warning = describeMissing(board);
  return [
    ...(warning ? [warning] : []),
    `${board.title} (${rules}): ${winnable ? 'winnable' : 'not winnable'}`,
    ...progress(start),
    `Perfect score: ${formatScore(perfect)}, leaving ${left}`,
    ...(line === ''
      ? ['No move improves the score.']
      : [`Line: ${line}`, ...steps(start, line, name)]),
  ]
    .map((row) => `${row}\n`)
    .join('');
}

/** Always says that a game is in progress, since a card left out by mistake looks like one. */
function progress(start: Position): string[] {
  const [open, stock] = [cardsLeft(start), stockLeft(start)];
  if (open === COLUMN_CARDS && stock === STOCK_SIZE) return [];
  return [`A game in progress: ${cards(open)} in the columns, ${stock} in the stock`];
}

/** A row for each draw, with the cards that are played on it and their columns. */
function steps(start: Position, line: string, name: (card: Card) => string): string[] {
  const turned = unwrap(playLine(start, line)).pile.slice(start.pile.length).map(name);
  const top = start.pile.map(name).at(-1);
  let run = { opening: top === undefined ? 'empty pile' : `pile ${top}`, plays: [] as string[] };
  const runs = [run];
  for (const [index, card] of turned.entries()) {
    const move = line.charAt(index);
    if (move === DRAW) {
      run = { opening: `draw ${card}`, plays: [] };
      runs.push(run);
    } else {
      run.plays.push(`${card} from ${run.plays.length === 0 ? 'column ' : ''}${move}`);
    }
  }
  return runs.map(({ opening, plays }) =>
    plays.length === 0 ? `  ${opening}` : `  ${opening}, play ${plays.join(', ')}`,
  );
}

function cards(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}
