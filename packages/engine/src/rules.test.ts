import { expect, test } from 'vitest';

import { RANKS } from './card';
import { fits, followers, RULES } from './rules';

test.each([
  ['wrap', 'K2 A3 24 35 46 57 68 79 8T 9J TQ JK QA'],
  ['classic', '2 A3 24 35 46 57 68 79 8T 9J TQ JK Q'],
  ['dead-king', '2 A3 24 35 46 57 68 79 8T 9J TQ JK '],
] as const)('%s: what each rank from ace to king takes', (rules, expected) => {
  expect(RANKS.map((rank) => followers(rules, rank).join('')).join(' ')).toBe(expected);
});

test.each(RULES)('%s: suits never matter, and an empty pile takes anything', (rules) => {
  expect(fits(rules, '7H', '8S')).toBe(true);
  expect(fits(rules, '7H', '6H')).toBe(true);
  expect(fits(rules, '7H', '7S')).toBe(false);
  expect(fits(rules, undefined, 'KS')).toBe(true);
});
