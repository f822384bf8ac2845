import { DECK, makeBoard, startPosition } from '@under-par/engine';
import { expect, test } from 'vitest';

import { disputedPysolDeal, pysolDeal } from './pysol';
import { MAX_PYSOL_NUMBER } from './pysol-number';
import { perfectScore } from './solution';

test('deal 1 is that of PySolFC and KPat', () => {
  expect(makeBoard(pysolDeal(1n))).toBe(`Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
`);
});

test.each([
  [32001n, 'QH 5D 5H QS 6C 7D AD 6H 3H KS 4D KC 3S 8C 9H 7C', '5C', '4C KH 3D AS TH'],
  [4294967296n, '3C 2C 6S AD 9H TC 8D TS TD QC 9C 8H 7S QH 3D KC', 'QD', '6C 8S 4D JC JD'],
])('deal %d comes from the Mersenne Twister', (number, stock, pile, firstColumn) => {
  const deal = pysolDeal(number);
  expect(deal.stock.join(' ')).toBe(stock);
  expect(deal.pile).toBe(pile);
  expect(deal.columns[0]?.join(' ')).toBe(firstColumn);
});

test('deal 32000 stays that of pysol_cards, and PySolFC’s own is another', () => {
  expect(perfectScore(startPosition('classic', pysolDeal(32_000n)))).toBe(-1);
  expect(perfectScore(startPosition('classic', disputedPysolDeal()))).toBe(0);
  expect(disputedPysolDeal().pile).toBe('JH');
});

test('the last deal holds each card once', () => {
  const { columns, pile, stock } = pysolDeal(MAX_PYSOL_NUMBER);
  expect([...columns.flat(), pile, ...stock].sort()).toEqual([...DECK].sort());
});

test.each([0n, -1n, MAX_PYSOL_NUMBER + 1n])('there is no deal %d', (number) => {
  expect(() => pysolDeal(number)).toThrow(RangeError);
});
