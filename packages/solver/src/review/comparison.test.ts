import { describe, expect, it } from 'vitest';

import { game, scoreAfter } from '../testing/games';
import { compareLines, perfectLineBeside } from './comparison';
import { reviewLine } from './line-review';

// The two 6s can go in either order. Then only the 8 in column 4 uncovers a card that follows it.
const START = game('classic', '5H', '5C 7C KC 8C', '6H', '6S', '8D', '7D 8H');
const compare = (ours: string, theirs: string) =>
  compareLines(START, reviewLine(START, ours), reviewLine(START, theirs));

describe('two lines', () => {
  it('part where their moves differ, and the one that keeps more is right', () => {
    expect(compare('1d2d3', '1d2d443')).toEqual({
      parting: {
        index: 4,
        ours: { move: '3', best: 2 },
        theirs: { move: '4', best: -2 },
        right: 'theirs',
      },
      lead: undefined,
    });
  });

  it('have not parted for good if they meet again', () => {
    expect(compare('2d1d443', '1d2d3').parting).toMatchObject({ index: 4, right: 'ours' });
  });

  it('can both be right where they part, and differ later', () => {
    expect(compare('1d2d443', '2ddd')).toMatchObject({
      parting: { index: 0, right: undefined },
      lead: { side: 'ours', moves: 3 },
    });
  });

  it('are neither right if both moves cost strokes, although one cost fewer', () => {
    const start = game('classic', '5H', 'KC', '7D 6H', '4C', '9D 8D 6S');
    const [ours, theirs] = [reviewLine(start, '2'), reviewLine(start, 'd')];
    expect([ours.costly.length, theirs.costly.length]).toEqual([1, 1]);
    expect(compareLines(start, ours, theirs)).toEqual({
      parting: {
        index: 0,
        ours: { move: '2', best: 5 },
        theirs: { move: 'd', best: 6 },
        right: undefined,
      },
      lead: undefined,
    });
  });

  it('do not part if one only goes on longer', () => {
    expect(compare('1d2', '1d2d443')).toEqual({ parting: undefined, lead: undefined });
  });
});

describe('the perfect line beside a player’s', () => {
  it.each(['1d2d3', '2d1d3', '2d1d'])('follows %s for as long as that is sound', (line) => {
    const perfect = perfectLineBeside(START, reviewLine(START, line));
    expect(perfect).toBe(`${line.slice(0, 4)}443`);
    expect(scoreAfter(START, perfect)).toBe(-2);
  });
});
