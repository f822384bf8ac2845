import fc from 'fast-check';
import { expect, test } from 'vitest';

import { makeBoard, MAX_BOARD_LENGTH, parseBoard } from './board';
import { PLAYS } from './move';
import { columnCards, topCard } from './position';
import { ok } from './result';
import { anyDeal, anyPosition, BOARD, DEAL, SEEDED } from './testing/games';

test('a board is read and written exactly', () => {
  expect([DEAL.stock[0], DEAL.pile, DEAL.columns[6]?.at(-1)]).toEqual(['8H', 'TH', '4S']);
  expect(makeBoard(DEAL)).toBe(BOARD);
});

test('any deal round-trips', () => {
  fc.assert(
    fc.property(anyDeal, (deal) => {
      expect(parseBoard(makeBoard(deal))).toEqual(ok(deal));
    }),
    SEEDED,
  );
});

test('any game in progress round-trips, with a pile card or none', () => {
  fc.assert(
    fc.property(anyPosition, fc.boolean(), fc.nat(127), (position, hasPile, emptied) => {
      const rest = {
        columns: PLAYS.map((column, index) =>
          (emptied >> index) & 1 ? [] : columnCards(position, column),
        ),
        pile: hasPile ? topCard(position) : undefined,
        stock: position.deal.stock.slice(position.drawn),
      };
      expect(parseBoard(makeBoard(rest))).toEqual(ok(rest));
    }),
    SEEDED,
  );
});

test.each<[string, (board: string) => string]>([
  ['CRLF', (board) => board.replaceAll('\n', '\r\n')],
  ['CR', (board) => board.replaceAll('\n', '\r')],
  ['a byte-order mark', (board) => `\uFEFF${board}`],
  ['lower case', (board) => board.toLowerCase()],
  ['tens as 10', (board) => board.replace(/T([CDHS])/g, '10$1')],
  ['tabs', (board) => board.replaceAll(' ', '\t')],
  ['commas', (board) => board.replace(/([CDHS]) /g, '$1, ')],
  ['no last newline', (board) => board.trimEnd()],
  ['blank lines', (board) => `\n${board.replaceAll('\n', ' \n\n')}`],
  ['the pile first', (board) => board.replace(/^(.*\n)(.*\n)/, '$2$1')],
])('a board with %s reads the same', (_, change) => {
  expect(parseBoard(change(BOARD))).toEqual(ok(DEAL));
});

test.each([
  [BOARD.replace('KH', 'KX'), 'unknown-card', 3, '"KX" is not a card'],
  [BOARD.replace('KD', '8H'), 'repeated-card', 4, '8H is already on line 1'],
  [`${BOARD}Talon:\n`, 'repeated-label', 10, 'the stock is given twice'],
  [BOARD.replace('4H\n2D', '4H 2D\n'), 'wrong-count', 3, 'a column has 6 cards; the most is 5'],
  [BOARD.replace(' 4S', '\n4S'), 'wrong-count', 10, 'expected 7 columns, found 8'],
  [BOARD.replace(/7C.*\n/, ''), 'wrong-count', undefined, 'expected 7 columns, found 6'],
  ['\n'.repeat(9), 'wrong-count', undefined, 'expected 7 columns, found 0'],
  [' '.repeat(MAX_BOARD_LENGTH + 1), 'too-large', undefined, 'over 1000000 characters'],
])('a wrong board names its line and cause: %#', (text, code, line, message) => {
  const result = parseBoard(text);
  expect(result).toMatchObject({ ok: false, code, line });
  expect(result.ok ? '' : result.message).toContain(message);
});
