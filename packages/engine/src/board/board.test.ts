import fc from 'fast-check';
import { expect, test } from 'vitest';

import { rankOf } from '../card';
import { PLAYS } from '../move';
import { columnCards, topCard } from '../position';
import { ok, unwrap } from '../result';
import { anyDeal, anyPosition, BOARD, DEAL, SEEDED } from '../testing/games';
import { makeBoard, MAX_BOARD_LENGTH, parseBoard, readBoard } from './board';
import { describeBoardFault } from './fault';

const SYMBOLS: Record<string, string> = { C: '♣', D: '♦', H: '♥\uFE0F', S: '♤' };
const FRENCH: Record<string, string> = { J: 'V', Q: 'D', K: 'R' };
const ENDGAME = 'Talon: 9C JD\nFoundations: 3H\nAS KS\n\nQH\n4C\n\n7D\n\n';

function eachColumn(board: string, change: (column: string, number: number) => string): string {
  const lines = board.split('\n').slice(0, -1);
  const columns = lines.splice(-7).map((column, index) => change(column, index + 1));
  return `${[...lines, ...columns].join('\n')}\n`;
}

function display(board: string): string {
  return `[START BOARD]\n${eachColumn(board, (column) => `: ${column}`.trim())}[END BOARD]\n`;
}

test('a board is read and written exactly', () => {
  expect([DEAL.stock[0], DEAL.pile, DEAL.columns[6]?.at(-1)]).toEqual(['8H', 'TH', '4S']);
  expect(makeBoard(DEAL)).toBe(BOARD);
});

test('an empty stock has no line, and an empty pile has a dash', () => {
  const columns = [[], ['3H' as const], [], [], [], [], []];
  expect(makeBoard({ columns, pile: undefined, stock: [] })).toBe(
    'Foundations: -\n\n3H\n\n\n\n\n\n',
  );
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
      expect(parseBoard(display(makeBoard(rest)))).toEqual(ok(rest));
    }),
    SEEDED,
  );
});

const VARIANTS: [string, (board: string) => string][] = [
  ['CRLF', (board) => board.replaceAll('\n', '\r\n')],
  ['CR', (board) => board.replaceAll('\n', '\r')],
  ['a byte-order mark', (board) => `\uFEFF${board}`],
  ['lower case', (board) => board.toLowerCase()],
  ['upper case', (board) => board.toUpperCase()],
  ['tens as 10', (board) => board.replace(/T([CDHS])/g, '10$1')],
  ['suit symbols', (board) => board.replace(/[CDHS]\b/g, (suit) => SYMBOLS[suit]!)],
  ['tabs', (board) => board.replaceAll(' ', '\t')],
  ['no-break spaces', (board) => board.replace(/[ :]/g, '\u00A0$&')],
  ['commas', (board) => board.replace(/([CDHS]) /g, '$1, ')],
  ['spreadsheet cells', (board) => board.replace(/(\w+):? ?/g, '"$1";').replaceAll('\n', ';;\n')],
  ['indentation', (board) => board.replace(/^/gm, '  ')],
  ['no last newline', (board) => board.slice(0, -1)],
  ['blank lines above and below', (board) => `\n \n${board}\n\n`],
  ['a title', (board) => `A hard deal, as dealt at 7\n==========\n\n${board}`],
  ['a title like a label', (board) => `Stock market puzzle\nDeal: 7\n${board}`],
  ['a number for a title', (board) => `7\n---\n${board}`],
  ['remarks', (board) => `# AS KS QS\n${board.replace('\n', '\n// the pile\n')}`],
  ['the pile first', (board) => board.replace(/^(.*\n)(.*\n)/, '$2$1')],
  ['Stock and Waste', (board) => board.replace('Talon', 'Stock').replace('Foundations', 'Waste')],
  ['numbered columns', (board) => eachColumn(board, (column, at) => `Column ${at}: ${column}`)],
  ['dashes for empty columns', (board) => eachColumn(board, (column) => column || '-')],
  [
    'French labels',
    (board) => board.replace('Talon', 'Pioche ').replace('Foundations', 'Défausse'),
  ],
  ['French court cards', (board) => board.replace(/[JQK](?=[CDHS])/g, (rank) => FRENCH[rank]!)],
  ['Latin-1 letters', (board) => board.replace('Foundations', 'D\uFFFDfausse\uFFFD')],
  ['Deck and Discard', (board) => board.replace('Talon', 'Deck').replace('Foundations', 'Discard')],
  ['a title that names the deck', (board) => `Deck: standard\nColumns: 7\nHole: 1\n${board}`],
  ['Solvitaire’s words', (board) => board.replace(/Foundations(.*\n)/, 'Hole$1Piles:\n')],
  ['a count in a label', (board) => board.replace('Talon', 'Draw pile (16 cards)')],
  ['1 for an ace', (board) => board.replace(/A(?=[CDHS])/g, '1')],
  ['11 to 13', (board) => board.replace(/[JQK](?=[CDHS])/g, (rank) => `1${'_JQK'.indexOf(rank)}`)],
  ['a heading', (board) => board.replace(/^F.*\n/m, '$&\nColumns:\n')],
  ['a heading before the first column', (board) => board.replace(/^F.*\n/m, '$&Tableau : ')],
  ['the stock below its label', (board) => board.replace('Talon: ', 'Talon:\n')],
  ['the pile below its label', (board) => board.replace('Foundations: ', 'Foundations:\n')],
  ['both below their labels', (board) => board.replaceAll(': ', ':\n')],
  [
    'both below, pile first',
    (board) => board.replace(/^(.*\n)(.*\n)/, '$2$1').replaceAll(': ', ':\n'),
  ],
  [
    'a stock card on each line',
    (board) => board.replace(/.*/, (line) => line.replaceAll(' ', '\n')),
  ],
  [
    'columns below their numbers',
    (board) => eachColumn(board, (cards, at) => `Colonne ${at}\n${cards}`),
  ],
  ['bare column numbers', (board) => eachColumn(board, (column, at) => `${at} ${column}`)],
  ['piles for columns', (board) => eachColumn(board, (column, at) => `Pile ${at}: ${column}`)],
  ['a word for an empty column', (board) => eachColumn(board, (column) => column || '(empty)')],
  ['a remark after cards', (board) => board.replace('\n', ' # next: KS\n')],
  ['quoting and bold', (board) => board.replace(/\w+:/g, '**$&**').replace(/^(?=.)/gm, '> ')],
  ['the display form', display],
  [
    'a solution after it',
    (board) => `Solved!\n\n${display(board)}\nInfo: Card moved is 8H\n${display(board)}`,
  ],
];

test.each(VARIANTS)('a deal or a game in progress with %s reads the same', (_, change) => {
  expect(readBoard(change(BOARD))).toEqual(ok({ deal: DEAL, hasSuits: true }));
  expect(makeBoard(unwrap(parseBoard(change(ENDGAME))))).toBe(ENDGAME);
});

test.each<[string, (board: string) => string]>([
  ['a blank line after each', (board) => board.replaceAll('\n', ' \n\n')],
  ['its labels last', (board) => board.replace(/^(.*\n.*\n)([^]*)/, '$2\n$1')],
  ['a wrapped stock', (board) => board.replace(' 9C 2H', '\n9C 2H')],
  [
    'the stock in two rows, last',
    (board) => board.replace(/^Talon: (.{23}) (.*\n)([^]*)/, '$3Talon\n$1\n$2'),
  ],
  ['a wrapped stock above the columns', (board) => board.replace(/^(.*) (6H\n)(.*\n)/, '$3$1\n$2')],
  ['a rule above the columns', (board) => board.replace('TH\n', 'TH\n--------\n')],
  ['a greeting below', (board) => `${board}\nGood luck!\n`],
])('with no empty column, a board with %s reads the same', (_, change) => {
  expect(parseBoard(change(BOARD))).toEqual(ok(DEAL));
});

test.each(['AS KS\n\nQH\n4C\n\n7D\n\n', 'AS\n2S\n3S\n4S\n5S\n6S\n7S\n'])(
  'a bare label above seven columns is an empty stock, as in KPat: %#',
  (columns) => {
    const board = unwrap(parseBoard(`Foundations: 3H\nTalon: \n${columns}\n`));
    expect(makeBoard(board)).toBe(`Foundations: 3H\n${columns}`);
  },
);

test('a short stock below its label is told from the first column', () => {
  const [labels, columns] = ['Foundations: 3H\nTalon:\n9C JD\n', 'AS KS\n\nQH\n4C\n\n7D\n8D\n'];
  expect(unwrap(parseBoard(labels + columns)).stock).toEqual(['9C', 'JD']);
});

test.each([
  ['all', /(?<=\b[\dATJQK])[CDHS]\b/g],
  ['some', /(?<=\b[\dATJQK])[CH]\b/g],
])('with %s suits left out, the ranks are the same and no card comes twice', (_, suits) => {
  const { deal, hasSuits } = unwrap(readBoard(BOARD.replace(suits, '').replace(/\bT\b/g, '10')));
  const cardsOf = ({ stock, pile, columns }: typeof DEAL) => [...stock, pile!, ...columns.flat()];
  expect(hasSuits).toBe(false);
  expect(cardsOf(deal).map(rankOf)).toEqual(cardsOf(DEAL).map(rankOf));
  expect(new Set(cardsOf(deal)).size).toBe(52);
});

const ROWS = [0, 1, 2, 3, 4].map((row) => DEAL.columns.map((cards) => cards[row]).join(' '));

test.each([
  [BOARD.replace('KH', 'KX'), 'unknown-card', 'line 3: "KX" is not a card'],
  [BOARD.replace('8H', '14H'), 'unknown-card', 'line 1: "14H" is not a card'],
  [`Title\n\n${ENDGAME}Good luck\n`, 'unknown-card', 'line 12: "Good" is not a card'],
  [BOARD.replace('Talon:', 'Talom'), 'unknown-card', 'line 1: "Talom" is not a card'],
  [BOARD.replace('KD', '8H'), 'repeated-card', 'line 4: 8H is already on line 1'],
  [BOARD.replace('KD', '8'), 'repeated-card', 'line 4: a fifth 8'],
  [BOARD + BOARD, 'repeated-label', 'line 10: the stock is given twice'],
  [display(BOARD) + display(ENDGAME), 'repeated-label', 'holds 2 deals'],
  [BOARD.replace('4H\n2D', '4H 2D\n'), 'wrong-count', 'line 3: a column has 6 cards'],
  [BOARD.replace('6H\n', '6H TH\n'), 'wrong-count', 'line 1: the stock has 17 cards'],
  [ENDGAME.replace('3H', '3H 4H'), 'wrong-count', 'line 2: the pile has 2 cards'],
  [BOARD.replace(' 4S', '\n4S'), 'wrong-count', 'line 10: expected 7 columns, found 8'],
  [BOARD.replace(/7C.*\n/, ''), 'wrong-count', 'line 8: expected 7 columns, found 6'],
  [BOARD.replace(/ TS TD[^]*/, '\n'), 'wrong-count', 'line 8: expected 7 columns, found 6'],
  [ENDGAME.replaceAll('\n\n', '\n'), 'wrong-count', 'line 6: expected 7 columns, found 4'],
  ['Nothing here\n\n', 'wrong-count', 'has no cards'],
  [BOARD.replace(/Found.*\n/, ''), 'ambiguous-layout', 'line 1: the pile is missing'],
  [BOARD.replace('Talon', 'Hand'), 'ambiguous-layout', 'line 1: "Hand" is not a label'],
  [ENDGAME.replace('Talon', 'Hand'), 'ambiguous-layout', 'line 1: "Hand" is not a label'],
  [BOARD.replace(/JD 5H[^]*/, ROWS.join('\n')), 'ambiguous-layout', 'line 3: the cards seem to be'],
  [ENDGAME.replace('3H\n', '3H\n\n'), 'ambiguous-layout', 'line 3: cannot tell which blank'],
  [BOARD.replace('2D', '3: 2D'), 'ambiguous-layout', 'line 4: this is column 2'],
  [
    BOARD.replace(/JD 5H[^]*/, ['1 2 3 4 5 6 7', ...ROWS].join('\n')),
    'ambiguous-layout',
    'line 4: the cards seem',
  ],
  [
    BOARD.replace(/[^]/g, '$&\0'),
    'unknown-format',
    'has NUL bytes, so it is UTF-16 with no byte-order mark',
  ],
  [' '.repeat(MAX_BOARD_LENGTH + 1), 'too-large', 'is over 1 MB'],
])('a wrong board names its line and cause: %#', (text, code, message) => {
  const result = parseBoard(text);
  expect(result).toMatchObject({ ok: false, code });
  expect(result.ok ? '' : describeBoardFault(result).slice(0, message.length)).toBe(message);
});
