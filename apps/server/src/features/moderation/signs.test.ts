import { expect, test } from 'vitest';

import { handedOver, SIGNS, tooFewLost, tooQuick } from './signs';

const timed = (actions: string, msOf: (action: string, index: number) => number) => {
  let now = 0;
  return { actions, times: Array.from(actions, (action, index) => (now += msOf(action, index))) };
};

test('a few good Medals are no sign, and neither is one bad one among good', () => {
  expect(tooFewLost('medals', [0, 0, 0, 0])).toBeUndefined();
  expect(tooFewLost('medals', [0, 0, 0, 0, 4])).toBeUndefined();
  expect(tooFewLost('medals', [0, 0.5, 0, 0, 0, 9])).toBe(0.1);
});

test('only plays onto new cards are timed, so redo and a quick run are no sign', () => {
  const line = 'd123'.repeat(8);
  expect(tooQuick(timed(line, () => 50))).toBe(50);
  expect(tooQuick(timed(line, (action) => (action === '1' ? 600 : 0)))).toBeUndefined();
  const redone = line + ('u'.repeat(line.length) + line).repeat(3);
  expect(tooQuick(timed(redone, (_, index) => (index < line.length ? 600 : 30)))).toBeUndefined();
  expect(tooQuick(timed('d'.repeat(16), () => 10))).toBeUndefined();
});

test('wins are handed over only by one rival, who hardly played', () => {
  const wins = (rivalId: (index: number) => string, rivalScore: number) =>
    Array.from({ length: SIGNS.fed.wins }, (_, index) => ({ rivalId: rivalId(index), rivalScore }));
  expect(handedOver(wins(() => 'a', 35))).toHaveLength(SIGNS.fed.wins);
  expect(handedOver(wins(() => 'a', 6))).toBeUndefined();
  expect(handedOver(wins(String, 35))).toBeUndefined();
});
