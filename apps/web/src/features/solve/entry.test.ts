import { type Rank, rankOf, unwrap } from '@under-par/engine';
import { pysolDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import {
  EMPTY_ENTRY,
  enter,
  type Entry,
  entryText,
  erase,
  isComplete,
  PadKeys,
  point,
  skip,
  surplus,
} from './entry';
import { fromText, textOf } from './solver-input';

/** Ranks are entered, `<` erases and `>` skips. */
function tap(keys: string, from = EMPTY_ENTRY): Entry {
  return Array.from(keys).reduce(
    (entry, key) =>
      key === '<' ? erase(entry) : key === '>' ? skip(entry) : enter(entry, key as Rank),
    from,
  );
}

const shown = ({ groups }: Entry) => groups.map((ranks) => ranks.join('')).join('|');

test('52 taps, column by column and then the pile and the stock, make the deal', () => {
  const deal = pysolDeal(1n);
  const entry = tap([...deal.columns.flat(), deal.pile!, ...deal.stock].map(rankOf).join(''));
  expect(textOf(unwrap(fromText('wrap', entryText(entry))))).toBe(
    textOf({ deal, hasSuits: false }),
  );
  expect(tap('A', entry)).toBe(entry);
});

test('skipping leaves the short columns of a game in progress', () => {
  expect(entryText(tap('AK>>Q>>>>>39J'))).toBe('Talon: 9 J\nFoundations: 3\nA K\n-\nQ\n-\n-\n-\n-');
});

test('a fifth card of a rank is not taken', () => {
  expect(shown(tap('777778'))).toBe('77778||||||||');
});

test('erasing goes back across columns, and stops at the start', () => {
  expect(shown(tap('A2345>6<<'))).toBe('A234||||||||');
  expect(tap('A<<')).toEqual(EMPTY_ENTRY);
});

test('a card that is pointed at is replaced or removed, and entry goes on at the next gap', () => {
  const pointed = point(tap('A234567'), 0, 1);
  expect(shown(tap('K8', pointed))).toBe('AK345|678|||||||');
  expect(shown(tap('<', pointed))).toBe('A345|67|||||||');
});

test('with all 52 in, two cards are swapped by correcting one and then the other', () => {
  const full = tap('A23456789TJQK'.repeat(4));
  const half = tap('6', point(full, 0, 0));
  expect([surplus(half), isComplete(half)]).toEqual([['6'], false]);
  const swapped = tap('A', point(half, 1, 0));
  expect(shown(swapped)).toMatch(/^62345\|A789T\|/);
  expect(isComplete(swapped)).toBe(true);
});

function type(keys: string[], from = EMPTY_ENTRY): Entry {
  const pad = new PadKeys();
  const french = (rank: Rank) => ({ J: 'V', Q: 'D', K: 'R' })[rank as string] ?? rank;
  return keys.reduce((entry, key) => pad.press(entry, key, french) ?? entry, from);
}

test.each([
  ['a 2, 6', 'A26'],
  ['1 10 0 1 0', 'ATTAT'],
  ['1111 10', 'AAAAT'],
  ['v q r', 'JQK'],
])('typing %j gives %s', (keys, ranks) => {
  expect(shown(type(Array.from(keys)))).toBe(`${ranks}||||||||`);
});

test('a 10 that is typed over a card replaces that card alone', () => {
  expect(shown(type(['1', '0'], point(tap('234'), 0, 1)))).toBe('2T4||||||||');
});

test('arrows go from one column to the next, and stop at the first card', () => {
  const entry = tap('A23456');
  expect(shown(type(['ArrowLeft', 'ArrowLeft', 'k'], entry))).toBe('A234K|6|||||||');
  expect(shown(type(['ArrowRight', 'k'], point(entry, 0, 4)))).toBe('A2345|K|||||||');
  expect(type(['ArrowUp'])).toEqual(EMPTY_ENTRY);
});
