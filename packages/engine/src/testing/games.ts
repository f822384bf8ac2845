import fc from 'fast-check';

import { parseBoard } from '../board/board';
import { DECK } from '../card';
import { type Deal, dealFrom } from '../deal';
import { legalMoves, play, type Position, startPosition } from '../position';
import { unwrap } from '../result';
import { RULES } from '../rules';

export const SEEDED = { seed: 1904, numRuns: 200 };

/** PySolFC deal 1. */
export const BOARD = `Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
`;

export const DEAL = unwrap(parseBoard(BOARD));

/** A small game: the columns that are not given are empty. */
export function smallDeal(pile: string, stock: string, ...columns: string[]): Deal {
  const lines = Array.from({ length: 7 }, (_, index) => columns[index] ?? '');
  return unwrap(parseBoard(`Talon: ${stock}\nFoundations: ${pile}\n${lines.join('\n')}\n`));
}

export const anyDeal = fc
  .shuffledSubarray([...DECK], { minLength: DECK.length })
  .map((cards) => dealFrom(cards));

/** A position that some legal line reaches. */
export const anyPosition = fc
  .tuple(fc.constantFrom(...RULES), anyDeal, fc.array(fc.nat(), { maxLength: 51, size: 'max' }))
  .map(([rules, deal, choices]) =>
    choices.reduce<Position<Deal>>(
      (position, choice) => {
        const moves = legalMoves(position);
        const move = moves[choice % moves.length];
        return move === undefined ? position : unwrap(play(position, move));
      },
      startPosition(rules, deal),
    ),
  );
