import { DECK, randomDeal, RULES, startPosition } from '@under-par/engine';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';

import { layoutOf } from '../layout';
import { pysolDeal } from '../pysol';
import { seededRandom } from '../seeded-random';
import { backend, solve, solveInTypeScript } from '../solution';
import { SEEDED, smallPosition } from '../testing/games';
import { createKernelSweep } from './kernel-sweep';
import { createPlainSweep } from './plain-sweep';
import { oneCard } from './sweep';

afterEach(() => void vi.unstubAllGlobals());

test('the kernel is the default', () => {
  expect(backend()).toBe('webassembly');
});

test.each(RULES)('under %s, both sweeps give full deals the same score and line', (rules) => {
  const random = seededRandom([1904]);
  for (let count = 0; count < 60; count++) {
    const deal = randomDeal(random);
    const start = startPosition(rules, count % 6 === 0 ? { ...deal, pile: undefined } : deal);
    expect(solve(start)).toEqual(solveInTypeScript(start));
  }
});

test('both sweeps give games in progress the same score and line', () => {
  fc.assert(
    fc.property(smallPosition, (position) => {
      expect(solve(position)).toEqual(solveInTypeScript(position));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('both sweeps take the same draws to each of the 279,936 heights of a deal', () => {
  const layout = layoutOf(startPosition('classic', pysolDeal(1n)));
  const everyHeights = layout.columns.reduce(
    (partial, _, column) =>
      partial.flatMap((heights) => [0, 1, 2, 3, 4, 5].map((n) => heights + n * oneCard(column))),
    [0],
  );
  const [kernel, plain] = [createKernelSweep()!, createPlainSweep()].map((sweep) => {
    sweep.run(layout, layout.stock.length, 0);
    return everyHeights.map(sweep.drawsTo);
  });
  expect(everyHeights.filter((_, index) => kernel![index] !== plain![index])).toEqual([]);
  expect(kernel!.filter(Number.isFinite).length).toBeGreaterThan(10_000);
});

test('a stock of nearly the whole deck fits the kernel', () => {
  const deal = { columns: [DECK.slice(51)], pile: DECK[0], stock: DECK.slice(1, 51) };
  const start = startPosition('classic', deal);
  expect(solve(start)).toEqual({ perfect: -6, winnable: true, line: `${'d'.repeat(44)}1` });
});

function refuseToCompile() {
  throw new WebAssembly.CompileError('invalid opcode');
}

test.each([
  ['missing', undefined],
  ['without SIMD', { Module: refuseToCompile, Instance: WebAssembly.Instance }],
])('where WebAssembly is %s, solving falls back to TypeScript', async (_, replacement) => {
  const start = startPosition('wrap', pysolDeal(2n));
  const expected = solve(start);
  vi.resetModules();
  const fresh = await import('../solution');
  vi.stubGlobal('WebAssembly', replacement);
  expect(fresh.backend()).toBe('typescript');
  expect(fresh.solve(start)).toEqual(expected);
});
