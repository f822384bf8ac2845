import fc from 'fast-check';
import { expect, test } from 'vitest';

import {
  afterGames,
  afterIdling,
  afterRace,
  daysUntilProvisional,
  isProvisional,
  NEW_PLAYER,
  type Skill,
} from './glicko';

const SEEDED = { seed: 1904, numRuns: 300 };

function raceOfNewPlayers(places: number[]) {
  return places.map((place, lane) => {
    const rivals = places.toSpliced(lane, 1).map((other) => ({ ...NEW_PLAYER, place: other }));
    const { rating, deviation } = afterRace(NEW_PLAYER, place, rivals);
    return [Math.round(rating), Math.round(deviation)];
  });
}

test('it gives the figures of Glickman’s own example', () => {
  const games = [
    { rival: { rating: 1400, deviation: 30 }, score: 1 },
    { rival: { rating: 1550, deviation: 100 }, score: 0 },
    { rival: { rating: 1700, deviation: 300 }, score: 0 },
  ];
  const after = afterGames({ ...NEW_PLAYER, deviation: 200 }, games, { weight: 1, tau: 0.5 });
  expect(after.rating).toBeCloseTo(1464.05, 2);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('two new players are plain Glicko-2, and five count for less than four games', () => {
  expect(raceOfNewPlayers([1, 2])).toEqual([
    [1662, 290],
    [1338, 290],
  ]);
  expect(raceOfNewPlayers([1, 1, 3, 4, 5])).toEqual(
    [1685, 1685, 1500, 1376, 1253].map((rating) => [rating, 253]),
  );
});

const skill: fc.Arbitrary<Skill> = fc.record({
  rating: fc.integer({ min: 600, max: 2600 }),
  deviation: fc.integer({ min: 45, max: 350 }),
  volatility: fc.integer({ min: 40, max: 90 }).map((thousandths) => thousandths / 1000),
});
const place = fc.integer({ min: 1, max: 8 });
const rivals = fc.array(
  fc.tuple(skill, place).map(([rival, at]) => ({ ...rival, place: at })),
  { minLength: 1, maxLength: 7 },
);

test('a better place never rates worse, and the order of seats changes nothing', () => {
  fc.assert(
    fc.property(skill, place, rivals, (own, at, others) => {
      const { rating, deviation } = afterRace(own, at, others);
      expect(rating).toBeGreaterThanOrEqual(afterRace(own, at + 1, others).rating);
      expect(afterRace(own, at, others.toReversed()).rating).toBeCloseTo(rating, 6);
      expect(deviation).toBeGreaterThanOrEqual(45);
      expect(deviation).toBeLessThanOrEqual(350);
    }),
    SEEDED,
  );
});

test('idleness makes a rating provisional again, and never less sure than a new one', () => {
  const sure = { ...NEW_PLAYER, deviation: 60 };
  const days = daysUntilProvisional(sure);
  expect(Math.round(days)).toBe(366);
  expect(isProvisional(afterIdling(sure, days - 0.1))).toBe(false);
  expect(isProvisional(afterIdling(sure, days + 0.1))).toBe(true);
  expect(afterIdling(sure, 1e6)).toEqual(NEW_PLAYER);
});
