import { LEVELS, makeBoard } from '@under-par/engine';
import { expect, test } from 'vitest';

import { MAX_DEAL_NUMBER } from './deal-number';
import { numberedDeal } from './numbered-deal';

// Links and saved games name these deals. If this fails, mend the code, not the snapshot.
test('numbered deals never change', () => {
  const deals = LEVELS.flatMap((level) =>
    [1, 2, 1000, MAX_DEAL_NUMBER].map((number) => {
      const { deal, perfect, deadEnds } = numberedDeal(level, number);
      return `${level} ${number}: perfect ${perfect}, dead ends ${deadEnds}\n${makeBoard(deal)}`;
    }),
  );
  return expect(deals.join('\n')).toMatchFileSnapshot('testing/numbered-deals.txt');
});

test('no two levels or numbers share a deal', () => {
  // Expert and diabolical both accept many hard shuffles, so a shared source would show here.
  const boards = (['expert', 'diabolical'] as const).flatMap((level) =>
    Array.from({ length: 6 }, (_, index) => makeBoard(numberedDeal(level, index + 1).deal)),
  );
  expect(new Set(boards).size).toBe(boards.length);
});

test.each([0, -1, 1.5, NaN, Infinity, MAX_DEAL_NUMBER + 1])('there is no deal %d', (number) => {
  expect(() => numberedDeal('easy', number)).toThrow(RangeError);
});
