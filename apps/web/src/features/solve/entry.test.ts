import { type Rank, rankOf, unwrap } from '@under-par/engine';
import { pysolDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { EMPTY_ENTRY, enter, type Entry, entryText, erase, point, skip } from './entry';
import { fromText, textOf } from './puzzle';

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
