import {
  cardsLeft,
  COLUMN_COUNT,
  COLUMN_HEIGHT,
  type Deal,
  DECK,
  dealFrom,
  legalMoves,
  parseBoard,
  play,
  playLine,
  type Position,
  RULES,
  type Rules,
  scoreOf,
  shuffle,
  startPosition,
  unwrap,
} from '@under-par/engine';
import fc from 'fast-check';

import { seededRandom } from '../seeded-random';

export const SEEDED = { seed: 1904, numRuns: 200 };

/** The start of a small game. Columns that are not given are empty. */
export function game(
  rules: Rules,
  pile: string,
  stock: string,
  ...columns: string[]
): Position<Deal> {
  const lines = Array.from({ length: COLUMN_COUNT }, (_, index) => columns[index] ?? '');
  const board = `Talon: ${stock}\nFoundations: ${pile}\n${lines.join('\n')}\n`;
  return startPosition(rules, unwrap(parseBoard(board)));
}

export function after(position: Position<Deal>, line: string): Position<Deal> {
  return unwrap(playLine(position, line));
}

export function scoreAfter(position: Position<Deal>, line: string): number {
  return scoreOf(after(position, line));
}

const anyRules = fc.constantFrom(...RULES);
const anySource = fc.nat().map((seed) => seededRandom([seed]));

/** Short columns, a short stock and perhaps no pile card. Few ranks, so that runs are common. */
const smallGame = fc.tuple(anyRules, anySource).map(([rules, random]) => {
  const lowest = random(13) * 4;
  const cards = shuffle([...DECK, ...DECK].slice(lowest, lowest + 24 + 4 * random(8)), random);
  const heights = Array.from({ length: COLUMN_COUNT }, () => random(random(COLUMN_HEIGHT + 1) + 1));
  const columns = heights.map((height) => cards.splice(0, height));
  const pile = random(5) === 0 ? undefined : cards.pop();
  return startPosition<Deal>(rules, { columns, pile, stock: cards.slice(0, random(10)) });
});

/** A full deal, played at random but with few needless draws until it is small or stuck. */
const midGame = fc.tuple(anyRules, anySource).map(([rules, random]) => {
  let position = startPosition(rules, dealFrom(shuffle(DECK, random)));
  const size = random(21);
  while (cardsLeft(position) > size && position.drawn < 12 + (size % 5)) {
    const moves = legalMoves(position);
    const move = moves[random(Math.max(moves.length - 1, 1))];
    if (move === undefined) break;
    position = unwrap(play(position, move));
  }
  return position;
});

/** Positions small enough for a plain search. */
export const smallPosition: fc.Arbitrary<Position<Deal>> = fc.oneof(smallGame, midGame);
