import {
  type Deal,
  dealView,
  legalMoves,
  type Position,
  scoreOf,
  shuffle,
  startPosition,
} from '@under-par/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { countStrokes, solveBlind } from '../blind';
import { pysolDeal } from '../pysol';
import { runKey } from '../runs';
import { seededRandom } from '../seeded-random';
import { perfectScore } from '../solution';
import { after, game, SEEDED, smallPosition } from '../testing/games';
import { adviseRun } from './advice';
import { coach, coachField } from './coach';
import { explainHint } from './hint-reason';

const NOTHING = { budget: { states: 0 } };

/** Any legal moves, mostly plays, to the end of the game. */
function lineFrom(start: Position<Deal>, seed: number): string {
  const random = seededRandom([seed]);
  let end = start;
  for (let moves; (moves = legalMoves(end)).length > 0;) {
    end = after(
      end,
      moves[random(random(8) === 0 ? moves.length : Math.max(moves.length - 1, 1))]!,
    );
  }
  return end.line.slice(start.line.length);
}

const smallLine = fc.tuple(smallPosition, fc.nat(), fc.nat(3)).map(([start, seed, known]) => {
  const seen = [Math.min(start.drawn + (known === 3 ? 2 : 0), start.deal.stock.length)];
  return { start, line: lineFrom(start, seed), seen };
});

describe('exact verdicts', () => {
  test('are those of the blind solver, and add up to the score', () => {
    fc.assert(
      fc.property(smallLine, ({ start, line, seen }) => {
        const found = coach(start, line, { seen });
        const counted = countStrokes(start, line, { seen });
        if (!counted.ok) throw new Error(counted.code);
        expect(found.exactFrom).toBe(0);
        for (const total of ['expected', 'lost', 'luck'] as const) {
          expect(found[total]).toBeCloseTo(counted.value[total], 6);
        }
        for (const [index, { lost }] of counted.value.moves.entries()) {
          expect(found.moves[index]!.lost).toBeCloseTo(lost, 6);
        }
        expect(found.expected + found.lost + found.luck).toBeCloseTo(
          scoreOf(after(start, line)),
          6,
        );
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('find a mistake that luck forgave', () => {
    // After the 4, only the 7 frees the 6, and it happens to come first. The 6 first was safer.
    const start = game('classic', '5H', '7C KC 3C 3D 3H', '4S', '6S');
    expect(perfectScore(after(start, '1'))).toBe(perfectScore(start));
    const { moves, luck } = coach(start, '1d2');
    expect(moves[0]).toMatchObject({ verdict: 'mistake', contrast: { better: { run: '2' } } });
    expect(luck).toBeCloseTo(-2, 1);
  });

  test('praise a move that passes up the longest run, unless the next card was known', () => {
    // The 6 starts a run of four, but it covers the only 5, and so the 4 must stay.
    const start = game('classic', '5H', '6H 7S', '8C 6C', '7D 7H', '4S');
    expect(coach(start, '3').moves[0]).toMatchObject({
      verdict: 'hard',
      contrast: { better: { run: '3' }, worse: { run: '1212' }, reason: { kind: 'lastLink' } },
    });
    expect(coach(start, '3', { seen: [1] }).moves[0]).toMatchObject({ verdict: 'sound' });
  });

  test('charge a line that stops early for stopping, and not for its moves', () => {
    const start = game('classic', '5H', 'KC KD', '7S 6S');
    expect(coach(start, '1')).toMatchObject({ expected: -2, lost: 0, luck: 0, stopping: 3 });
  });
});

describe('estimates', () => {
  test('are exact where the whole stock is known', () => {
    fc.assert(
      fc.property(smallLine, ({ start, line }) => {
        const seen = [start.deal.stock.length];
        const lostIn = (options: object) =>
          coach(start, line, { seen, ...options }).moves.map(({ lost }) => Math.round(lost * 100));
        expect(lostIn(NOTHING)).toEqual(lostIn({}));
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  test('take nothing from the order of the unseen cards', () => {
    fc.assert(
      fc.property(smallPosition, fc.nat(), (position, seed) => {
        const { deal, drawn } = position;
        const unseen = shuffle(deal.stock.slice(drawn), seededRandom([seed]));
        const other = {
          ...position,
          deal: { ...deal, stock: [...deal.stock.slice(0, drawn), ...unseen] },
        };
        expect(adviseRun(other, NOTHING)).toEqual(adviseRun(position, NOTHING));
      }),
      { ...SEEDED, numRuns: 10 },
    );
  });

  test('stand in for the moves that the budget does not reach, and come close', () => {
    const start = startPosition('classic', pysolDeal(2n));
    const whole = lineFrom(start, 1);
    const from = whole.split('d', 6).join('d').length;
    const [position, line] = [after(start, whole.slice(0, from)), whole.slice(from)];
    const exact = coach(position, line);
    let late = 0;
    const found = coach(position, line, {
      budget: { states: 50_000 },
      onExact: (moves) => (late = moves.length),
    });
    expect(found.exactFrom).toBeGreaterThan(5);
    expect(found.exactFrom + late).toBe(line.length);
    for (const [index, move] of found.moves.entries()) {
      expect(move.exact).toBe(index >= found.exactFrom);
      expect(Math.abs(move.lost - exact.moves[index]!.lost)).toBeLessThan(move.exact ? 0.02 : 0.3);
    }
    expect(Math.abs(found.expected - exact.expected)).toBeLessThan(0.6);
    expect(found.expected + found.lost + found.luck).toBeCloseTo(scoreOf(after(position, line)), 6);
  });
});

test('advice on a face-down stock is the blind solver’s', () => {
  const start = startPosition('wrap', pysolDeal(1n));
  const whole = lineFrom(start, 2);
  const { line, drawn } = after(start, `${whole.split('d', 9).join('d')}d`);
  const view = dealView(start.deal, start.deal.stock.slice(0, drawn));
  const position = { ...after(start, line), deal: view };
  const solved = solveBlind(position, 0);
  const { exact, byPosition } = adviseRun(position);
  const options = byPosition[runKey(position)]!.options;
  expect(exact).toBe(true);
  expect(Object.fromEntries(options.map(({ move, expected }) => [move, expected]))).toEqual(
    solved.ok && solved.value.moves,
  );
});

test.each([
  ['nothing fits', game('classic', '5H', '9C', 'TS'), 'd', { kind: 'noFit' }],
  ['the stock is empty', game('classic', '5H', '', '6S'), '1', { kind: 'forced' }],
  ['twins', game('classic', '5H', '', '6S', '6H'), '1', { kind: 'asGood' }],
  [
    'a longer run',
    game('classic', '5H', 'KC', '4S', '8S 7S 6S'),
    '2',
    { kind: 'rival', rival: '1', cost: 2, reason: { kind: 'longer', better: 3, worse: 1 } },
  ],
  [
    'only the order of the stock',
    game('classic', '5H', '3C KC 7C KD', '4S', '6S'),
    '2',
    { kind: 'rival', rival: '1', cost: 2, reason: undefined },
  ],
] as const)('a hint’s reason: %s', (_, position, move, reason) => {
  expect(explainHint(position, move)).toEqual(reason);
});

test('one pass judges lines with different orders of the stock, each as it is judged alone', () => {
  fc.assert(
    fc.property(smallPosition, fc.nat(), (position, seed) => {
      const games = [0, 1, 2].map((index) => {
        const { deal, drawn } = position;
        const unseen = shuffle(deal.stock.slice(drawn), seededRandom([seed, index]));
        const stock = [...deal.stock.slice(0, drawn), ...unseen];
        const start = { ...position, deal: { ...deal, stock } };
        // The last stops early.
        return { start, line: lineFrom(start, seed + index).slice(0, index === 2 ? 3 : undefined) };
      });
      const value = games.map(({ start, line }) => coach(start, line));
      expect(coachField(games)).toEqual({ ok: true, value });
    }),
    { ...SEEDED, numRuns: 60 },
  );
});
