import fc from 'fast-check';
import { expect, test } from 'vitest';

import { DECK } from './card';
import { dealFrom, dealView, randomDeal, shuffle } from './deal';
import { DEAL, SEEDED } from './testing/games';

test('cards go across the columns, then to the pile, then to the stock', () => {
  const deal = dealFrom(DECK);
  expect(deal.columns[0]).toEqual(['AC', '2S', '4H', '6D', '8C']);
  expect(deal.pile).toBe('9S');
  expect(deal.stock).toEqual(DECK.slice(36));
});

test('a random deal holds each card once', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (numbers) => {
      const deal = randomDeal((bound) => Number(numbers.next().value) % bound);
      expect(deal.columns.map((column) => column.length)).toEqual([5, 5, 5, 5, 5, 5, 5]);
      expect([...deal.columns.flat(), deal.pile, ...deal.stock].sort()).toEqual([...DECK].sort());
    }),
    SEEDED,
  );
});

test('the shuffle is unbiased: each run of random choices gives a different order', () => {
  const orders = new Set<string>();
  for (let run = 0; run < 24; run++) {
    let rest = run;
    const random = (bound: number) => {
      const choice = rest % bound;
      rest = Math.floor(rest / bound);
      return choice;
    };
    orders.add(shuffle(['a', 'b', 'c', 'd'], random).join(''));
  }
  expect(orders.size).toBe(24);
});

test('a view holds only the stock cards that were seen', () => {
  expect(dealView(DEAL, ['8H', '2C']).stock).toEqual(['8H', '2C', ...Array<null>(14).fill(null)]);
});
