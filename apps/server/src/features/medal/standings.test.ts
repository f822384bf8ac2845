import { addDays } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { countedIn, handicapOf, handicapView, type Judged, standingOn } from './standings';

/** One Medal a day, the latest first, back from Sunday 16 June. */
function medals(strokes: readonly number[]): Judged[] {
  return strokes.map((lost, index) => ({
    playerId: 'ann',
    day: addDays('2030-06-16', -index),
    attemptId: String(index),
    score: 1,
    lost: 100 * lost,
    expected: -1,
  }));
}

test('a handicap is the mean of the best 8 of the last 20, from three Medals on', () => {
  expect(handicapOf(medals([1, 2]))).toBeNull();
  expect(handicapOf(medals([1, 2, 4]))).toBe(2.33);
  const twenty = Array.from({ length: 20 }, (_, index) => 20 - index);
  expect(handicapOf(medals([...twenty, 0, 0]))).toBe(4.5);
});

test('the trend has the handicap that each Medal left', () => {
  const { trend } = handicapView(medals([1, 3, 3, 9]));
  expect(trend.map(({ handicap }) => handicap)).toEqual([4, 5, null, null]);
});

test('a week counts the best five from Monday on, and more of them outrank fewer strokes', () => {
  const week = { kind: 'week', day: '2030-06-12' } as const;
  const rankOf = (strokes: number[]) =>
    standingOn(week, countedIn(week, 'ann', medals(strokes)))!.rank;
  expect(rankOf([9, 1, 2, 3, 9, 4, 5, 0])).toBe(rankOf([1, 2, 3, 4, 5]));
  expect(rankOf([50, 50, 50, 50, 50])).toBeLessThan(rankOf([0, 0, 0, 0]));
});
