import { LEVELS } from '@under-par/engine';
import { formatPlace, type Placing, type RoundView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { nextHole, nextStepAfter, pictureHref } from './round';
import { shareText } from './share-dialog';

/** A round whose perfects are all −5. Null is a hole begun with no result. */
function round(scores: (number | null | undefined)[], today = '2030-06-12'): RoundView {
  return {
    day: '2030-06-12',
    number: 7,
    today,
    nextRoundInMs: 1,
    closesInMs: 1,
    players: 9,
    placing: { place: 2, tied: true, of: 9, percentile: 88 },
    streak: { current: 3, longest: 3 },
    lateHoles: [],
    holes: LEVELS.map((level, index) => {
      const posted = scores[index];
      const entry = posted !== undefined && {
        attemptId: 'a',
        best: posted ?? 35,
        posted,
        final: false,
        expired: false,
        placing: null,
      };
      return { hole: index + 1, level, perfect: -5, entry: entry || null };
    }),
  };
}

test('the share text has the scores, and the place as the board prints it', () => {
  const words = {
    title: 'Under Par 7',
    standing: (placing: Placing) => `${formatPlace(placing)} of ${placing.of}`,
    streak: '3 days',
  };
  expect(shareText(round([-5, -1, 0, 4, null]), words)).toBe(
    'Under Par 7 ⛳ −2\n⭐−5 🟢−1 ⚪E 🟥+4 ▫️\nT2 of 9 · 3 days',
  );
});

test('the next hole is the next without a result, and never the one just left', () => {
  const played = round([undefined, -1, null, 3, 0]);
  expect([0, 1, 3, 5].map((after) => nextHole(played, after)?.hole)).toEqual([1, 3, 1, 1]);
  expect(nextHole(round([1, 1, null, 1, 1]), 3)).toBeUndefined();
});

test('after midnight only a hole that was begun is offered', () => {
  expect(nextHole(round([undefined, -1, null], '2030-06-13'))?.hole).toBe(3);
});

test('the way on from a hole is the next one, and from the last the scorecard', () => {
  expect(nextStepAfter(round([1]), 1)).toEqual({ to: 'nextHole', href: '/daily/2030-06-12/2' });
  expect(nextStepAfter(round([1], '2030-06-13'), 1)).toEqual({
    to: 'card',
    href: '/daily?day=2030-06-12',
  });
});

test('a picture’s address holds any name whole', () => {
  const { searchParams } = new URL(pictureHref('2030-06-12', 'ann', ['A & #B', -3]), 'http://site');
  expect([...searchParams]).toEqual([['v', 'A & #B_-3']]);
});
