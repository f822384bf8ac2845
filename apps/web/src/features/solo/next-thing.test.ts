import { expect, test } from 'vitest';

import { nextThingAfter } from './next-thing';

const FIRST = {
  mode: 'easy',
  offPerfect: 3,
  totals: { won: 1, cleanWins: 1 },
  hasTriedNext: false,
  isMedalWaiting: true,
} as const;
const LATER = { ...FIRST, totals: { won: 3, cleanWins: 1 } };
const STRONG = { ...FIRST, totals: { won: 2, cleanWins: 2 } };

test.each([
  ['a first win', FIRST, { to: 'medal' }],
  ['a later one, well off perfect', LATER, { to: 'review' }],
  ['a perfect one', { ...LATER, offPerfect: 0 }, { to: 'medal' }],
  [
    'the same, with the Medal played',
    { ...LATER, offPerfect: 0, isMedalWaiting: false },
    { to: 'puzzles' },
  ],
  ['a second clean win', STRONG, { to: 'level', level: 'medium' }],
  ['the same, by someone who came back down', { ...STRONG, hasTriedNext: true }, { to: 'review' }],
  ['the same at the top level', { ...STRONG, mode: 'diabolical' }, { to: 'review' }],
  ['the same in free play', { ...STRONG, mode: 'wrap' }, { to: 'review' }],
] as const)('after %s', (_, win, next) => {
  expect(nextThingAfter(win)).toEqual(next);
});
