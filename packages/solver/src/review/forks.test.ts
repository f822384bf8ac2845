import { describe, expect, it } from 'vitest';

import { game } from '../testing/games';
import { weighForks } from './forks';

const START = game('classic', '5H', '5C 7C KC 8C', '6H', '6S', '8D', '7D 8H');
const CROSSROADS = [
  { line: '', counts: { 1: 60, 2: 40 } },
  { line: '1d2d', counts: { 3: 70, 4: 29 } },
  { line: '1d2d4', counts: { 4: 28, d: 1 } },
];

describe('forks', () => {
  it('are the crossroads at which somebody gave up strokes, with every way from them', () => {
    const forks = weighForks(START, CROSSROADS, 10);
    expect(forks.map(({ line }) => line)).toEqual(['1d2d', '1d2d4']);
    expect(forks[0]).toEqual({
      line: '1d2d',
      players: 99,
      best: -2,
      strokes: 280,
      ways: [
        { move: '3', best: 2, players: 70 },
        { move: '4', best: -2, players: 29 },
        { move: 'd', best: 3, players: 0 },
      ],
    });
  });

  it('are those that cost the field most, if there are too many', () => {
    expect(weighForks(START, CROSSROADS.toReversed(), 1)).toMatchObject([{ line: '1d2d' }]);
  });
});
