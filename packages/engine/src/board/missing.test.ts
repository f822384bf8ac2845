import { expect, test } from 'vitest';

import { unwrap } from '../result';
import { BOARD } from '../testing/games';
import { readBoard } from './board';
import { missingCards } from './missing';

test.each([
  ['a whole deal', BOARD, []],
  ['a stock card left out', BOARD.replace(' QS', ''), ['QS']],
  ['two left out', BOARD.replace(' JH 7D', ''), ['7D', 'JH']],
  ['the pile card left out', BOARD.replace('TH', '-'), ['TH']],
  ['a column card left out', BOARD.replace(' KH', ''), ['KH']],
  ['no suits', BOARD.replace(' 6D 8S 8D', '').replace(/[CDHS]\b/g, ''), ['6', '8', '8']],
  ['a game well under way', BOARD.replace(' 4H', '').replace('8H 2C ', ''), []],
])('what is missing from a board with %s', (_, text, missing) => {
  expect(missingCards(unwrap(readBoard(text)))).toEqual(missing);
});
