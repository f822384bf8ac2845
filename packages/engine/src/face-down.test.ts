import { expect, test } from 'vitest';

import { DECK, rankOf } from './card';
import { dealFrom, dealView } from './deal';
import { drawRank, isFaceDown, unseenCards, withEveryCard } from './face-down';
import { startPosition } from './position';

const DEAL = dealFrom(DECK);
const START = startPosition('classic', dealView(DEAL, []));

test('only a full tableau with a pile and no stock is face down', () => {
  const open = { ...DEAL, stock: [] };
  const played = { ...open, columns: DEAL.columns.with(0, []) };
  expect([open, DEAL, { ...open, pile: undefined }, played].map(isFaceDown)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('the open cards tell which are in the stock', () => {
  expect(unseenCards(START.deal)).toEqual(DEAL.stock);
  expect(withEveryCard(START.deal).stock.toSorted()).toEqual(DEAL.stock.toSorted());
});

test('a rank can be drawn as often as the stock holds it, and no more', () => {
  const rank = rankOf(DEAL.stock[0]!);
  let draws = 0;
  for (let at = drawRank(START, rank); at; at = drawRank(at, rank)) {
    expect([rankOf(at.pile.at(-1)!), at.drawn]).toEqual([rank, ++draws]);
  }
  expect(draws).toBe(DEAL.stock.filter((card) => rankOf(card) === rank).length);
});
