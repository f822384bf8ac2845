import { describe, expect, test } from 'vitest';

import { type Card, rankIndex, suitOf } from '../card';
import type { Deal } from '../deal';
import { ok } from '../result';
import { DEAL } from '../testing/games';
import { makeBoard, MAX_DEALS_IN_TEXT, parseBoard, readBoards } from './board';
import { describeBoardFault } from './fault';

const DRAWN: Deal = { ...DEAL, pile: DEAL.stock[0], stock: DEAL.stock.slice(1) };
const MIRRORED: Deal = { ...DEAL, columns: DEAL.columns.toReversed() };

function complaint(text: string): string {
  const board = parseBoard(text);
  return board.ok ? '' : describeBoardFault(board);
}

describe('black-hole-solver’s output', () => {
  const show = (deal: Deal) => `\n[START BOARD]\n${makeBoard(deal)}[END BOARD]\n\n\n`;
  const COUNTS = '\n\n--------------------\nTotal number of states checked is 12.\n';
  const won = (deal: Deal) =>
    `Solved!\n${show(deal)}Deal talon\n\nInfo: Card moved is 8H\n\n====\n${show(DRAWN)}${COUNTS}`;
  const LOST = `Unsolved!\n${COUNTS}`;
  const named = (name: string, output: string) =>
    `[= Starting file ${name} =]\n${output}[= END of file ${name} =]\n`;
  const dealsIn = (text: string) =>
    readBoards(text).map(({ name, board }) => [
      name,
      board.ok ? board.value.deal : board.cause.kind,
    ]);

  test('gives each deal under its file’s name, also one that has no board', () => {
    const text = named('x.txt', LOST) + named('my deal', won(DEAL)) + named('z', won(MIRRORED));
    expect(dealsIn(`$ multi-bhs-solver\n${text}`.replaceAll('\n', '\r\n'))).toEqual([
      ['x.txt', 'not-shown'],
      ['my deal', DEAL],
      ['z', MIRRORED],
    ]);
    expect(complaint(text)).toBe('holds 3 deals; give one at a time');
  });

  test.each([
    ['two solutions', won(DEAL) + won(MIRRORED), DEAL],
    ['a loss and a solution', LOST + won(MIRRORED), 'not-shown'],
    ['a solution and a display', won(DEAL) + show(MIRRORED), DEAL],
    ['a solution and a plain board', won(DEAL) + makeBoard(MIRRORED), DEAL],
    ['a plain board and a named solution', makeBoard(DEAL) + named('2', won(MIRRORED)), DEAL],
  ])('with %s has two deals', (_, text, first) => {
    expect(dealsIn(text)).toEqual([
      ['1', first],
      ['2', MIRRORED],
    ]);
  });

  test('for one deal is that deal, or says why it has no board', () => {
    expect(parseBoard(named('x.txt', won(DEAL)))).toEqual(ok(DEAL));
    expect(complaint(LOST)).toContain('--display-boards');
  });

  test('has its faults on the lines of the whole text', () => {
    const [, second] = readBoards(LOST + won(DEAL).replace('TH', 'TX'));
    expect(second?.board).toMatchObject({ code: 'unknown-card', line: 10 });
  });

  test('may hold so many deals and no more', () => {
    expect(readBoards(LOST.repeat(MAX_DEALS_IN_TEXT))).toHaveLength(MAX_DEALS_IN_TEXT);
    expect(complaint(LOST.repeat(MAX_DEALS_IN_TEXT + 1))).toBe('holds over 1000 deals');
  });
});

describe('Solvitaire’s JSON', () => {
  const FIELDS = { 'tableau piles': DEAL.columns, stock: DEAL.stock.toReversed(), hole: DEAL.pile };
  const json = (changes = {}) =>
    JSON.stringify({ ...FIELDS, ...changes }).replace(/T(?=[CDHS])/g, '10');

  test.each([
    ['on one line', json()],
    ['indented, with a mark', `\uFEFF${JSON.stringify(FIELDS, null, 4)}\r\n`],
    ['with ranks as numbers', json().replaceAll('"A', '"1').replaceAll('"K', '"13')],
    ['in a message', `Try this:\n\`\`\`json\n${json({ note: 'hard' })}\n\`\`\``],
  ])('%s is drawn from the end of its stock', (_, text) => {
    expect(parseBoard(text)).toEqual(ok(DEAL));
  });

  test('may have empty piles', () => {
    const text = json({ 'tableau piles': [['AS'], '', [], '', '', '', ''], stock: '' });
    expect(parseBoard(text)).toEqual(
      ok({ columns: [['AS'], [], [], [], [], [], []], pile: 'TH', stock: [] }),
    );
  });

  test.each([
    [json().slice(0, -9), 'is not one whole deal'],
    [`${json()}\n${json()}`, 'is not one whole deal'],
    [json({ hole: undefined }), 'is not one whole deal'],
    [json({ stock: [7] }), 'is not one whole deal'],
    [json({ cells: ['AS'] }), 'another game'],
    [json({ 'tableau piles': [['AS']] }), 'another game'],
    [json({ hole: '8H' }), '8H is in the deal twice'],
    [json({ hole: '##' }), '"##" is not a card'],
  ])('that is wrong says why: %#', (text, cause) => {
    expect(complaint(text)).toContain(cause);
  });
});

describe('a KPat save', () => {
  const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
  const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
  const tag = (card: Card) =>
    `<card suit="${SUITS[suitOf(card)]}" rank="${RANKS[rankIndex(card)]!}"/>`;
  const move = (pile: string, position: number, cards: readonly Card[]) =>
    `<move pile="${pile}" position="${position}">\n${cards.map(tag).join('\n')}\n</move>\n`;
  const STATES = [
    move('talon', 0, DEAL.stock.toReversed()) +
      move('waste', 0, ['TH']) +
      DEAL.columns.map((cards, index) => move(`stack${index}`, 0, cards)).join(''),
    move('waste', 1, ['8H']),
    move('waste', 2, ['7S']),
  ];
  const save = (current: number) =>
    [
      '<?xml version="1.0"?>\n<kpat-game game-type="golf" deal-number="1">',
      ...STATES.map(
        (moves, at) => `<state${at === current ? ' current="true"' : ''}>${moves}</state>`,
      ),
      '</kpat-game>\n',
    ].join('\n');

  test('is the game as it stood, without the moves that were undone', () => {
    expect(parseBoard(save(0))).toEqual(ok(DEAL));
    expect(parseBoard(save(1))).toEqual(ok(DRAWN));
    const columns = DEAL.columns.with(3, ['JC', '9S', 'KS', '4C']);
    expect(parseBoard(save(2))).toEqual(ok({ ...DRAWN, columns, pile: '7S' }));
  });

  test.each([
    [save(2).slice(0, -40), 'use its deal number, as in --kpat 1'],
    [save(0).replace(tag('KH'), ''), '--kpat 1'],
    ['<!DOCTYPE kpat>\n<dealer id="12" options="" number="77" moves="0"></dealer>', '--kpat 77'],
    [save(0).replace('golf', 'spider'), 'another game'],
    [save(0) + save(1), 'holds 2 deals'],
  ])('that cannot be read says what to do: %#', (text, cause) => {
    expect(complaint(text)).toContain(cause);
  });
});
