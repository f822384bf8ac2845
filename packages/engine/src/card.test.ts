import { expect, test } from 'vitest';

import { DECK, parseCard, rankIndex } from './card';

test('the deck has 52 different cards, by rank and then suit', () => {
  expect(new Set(DECK).size).toBe(52);
  expect(DECK.slice(0, 5)).toEqual(['AC', 'AD', 'AH', 'AS', '2C']);
  expect([rankIndex('AS'), rankIndex('TD'), rankIndex('KC')]).toEqual([0, 9, 12]);
});

test.each(['TH', 'th', '10H', '10h', '10♥', '♥10', 'T♡', 'T♥\uFE0F'])(
  '%s is the ten of hearts',
  (text) => {
    expect(parseCard(text)).toBe('TH');
  },
);

test.each(['', 'T', '1H', '11H', 'HT', 'TX', 'THH'])('"%s" is not a card', (text) => {
  expect(parseCard(text)).toBeUndefined();
});
