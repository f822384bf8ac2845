import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { anyPosition, SEEDED, smallDeal } from '../testing/games';
import { positionAt, positionKey, type Replay } from './replay';
import { bestSteps, bestTrack, movesWithForesight, wasHelped, wholeTrack } from './track';

const GAME = {
  rules: 'classic',
  deal: smallDeal('5H', '9C KD 2S', '6H', '4C', '8D', '6S'),
} as const;
const replay = (actions: string, times?: number[]): Replay => ({ ...GAME, actions, times });

describe('the whole attempt', () => {
  it('has a step for each action, undos included', () => {
    expect(wholeTrack(replay('1duu2', [10, 30, 60, 60, 100]))).toEqual({
      actions: '1duu2',
      lines: ['', '1', '1d', '1', '', '2'],
      times: [0, 10, 30, 60, 60, 100],
      seen: [0, 0, 1, 1, 1],
    });
  });

  it('has an even pace when there are no times', () => {
    expect(wholeTrack(replay('1d')).times).toEqual([0, 700, 1400]);
  });
});

describe('the best line', () => {
  it('takes each move as it was last made on the way there', () => {
    const track = bestTrack(replay('1dduuu1d3', [10, 20, 30, 40, 50, 60, 160, 360, 660]));
    expect(track).toEqual({
      actions: '1d3',
      lines: ['', '1', '1d', '1d3'],
      times: [0, 100, 300, 600],
      seen: [2, 2, 2],
    });
    expect(movesWithForesight(track)).toBe(3);
  });

  it('is not told of cards that other lines saw later', () => {
    const track = bestTrack(replay('1d3uuu2ddd'));
    expect(track.seen).toEqual([0, 0, 1]);
    expect(movesWithForesight(track)).toBe(0);
  });

  it('keeps the draws that followed its last play', () => {
    expect(bestTrack(replay('1dddu')).actions).toBe('1ddd');
    expect(bestTrack(replay('dd')).actions).toBe('dd');
    expect(bestTrack(replay('')).lines).toEqual(['']);
  });

  it('takes each of those draws as it was first made', () => {
    expect(bestSteps(replay('1duu1dduud'))).toEqual([0, 1, 6]);
    expect(movesWithForesight(bestTrack(replay('1duu1dduud')))).toBe(0);
  });

  it('is not changed by a restart and a return to it', () => {
    fc.assert(
      fc.property(anyPosition, ({ rules, deal, line }) => {
        const times = Array.from(line, (_, index) => 100 * (index + 1));
        fc.pre(/\d/.test(line));
        const detour = `${'u'.repeat(line.length)}du${line}`;
        const returned = {
          rules,
          deal,
          actions: line + detour,
          times: [...times, ...Array.from(detour, () => 60_000)],
        };
        expect(bestTrack(returned)).toEqual(bestTrack({ rules, deal, actions: line, times }));
      }),
      SEEDED,
    );
  });

  it('keeps the pace of moves that a jump made again, on the way to a better result', () => {
    const track = bestTrack(replay('1duu1d3', [10, 30, 50, 50, 50, 50, 90]));
    expect(track.times).toEqual([0, 10, 30, 70]);
  });
});

describe('help', () => {
  it.each([
    ['1d3', undefined, false],
    ['1d3', 0, true],
    ['1d3', 2, true],
    ['1d3', 3, false],
    ['1d3u', 3, false],
    ['1d3uuu1d3', 4, false],
    ['1d3dd', 3, false],
    ['2u1d3', 1, true],
    ['dd', 0, false],
  ])('in %s, after %s actions, counts against the line: %s', (actions, helpedAt, counts) => {
    expect(wasHelped({ ...replay(actions), helpedAt })).toBe(counts);
  });
});

describe('a position’s key', () => {
  const keyOf = (line: string) => positionKey(positionAt(GAME, line));

  it('tells positions apart', () => {
    const lines = ['', '1', '2', '4', 'd', '1d', '4d', 'dd', 'd3'];
    expect(new Set(lines.map(keyOf)).size).toBe(lines.length);
  });

  it('is the same for two ways to one position', () => {
    const deal = smallDeal('5H', '5C 9D', '6H', '4C', 'KD');
    const [one, other] = ['1d2d', '2d1d'].map((line) => positionAt({ ...GAME, deal }, line));
    expect(positionKey(one!)).toBe(positionKey(other!));
  });
});
