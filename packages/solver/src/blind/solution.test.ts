import {
  type Card,
  type Deal,
  dealView,
  DRAW,
  isCleared,
  legalMoves,
  type Move,
  type Position,
  scoreOf,
  shuffle,
  startPosition,
  stockLeft,
  unwrap,
} from '@under-par/engine';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';

import { pysolDeal } from '../pysol';
import { seededRandom } from '../seeded-random';
import { perfectScore, solve } from '../solution';
import { after, game, SEEDED, smallPosition } from '../testing/games';
import { solveBlind, solveBlindInSteps } from './solution';

type Game = Position<Deal>;

const BACKENDS = ['webassembly', 'typescript'] as const;
const ROUNDING = 0.005;

/** A small position with any number of its stock cards seen. */
const situation = fc
  .tuple(smallPosition, fc.nat(3), fc.boolean())
  .map(([position, ahead, hasPeeked]) => ({
    position,
    seen: position.drawn + (hasPeeked ? Math.min(ahead, stockLeft(position)) : 0),
  }));

const fewOrders = situation.filter(({ position, seen }) => position.deal.stock.length - seen <= 4);

function withUnseen(position: Game, seen: number, unseen: readonly Card[]): Game {
  const stock = [...position.deal.stock.slice(0, seen), ...unseen];
  return { ...position, deal: { ...position.deal, stock } };
}

function orders(cards: readonly Card[]): Card[][] {
  if (cards.length === 0) return [[]];
  return cards.flatMap((card, index) =>
    orders(cards.toSpliced(index, 1)).map((rest) => [card, ...rest]),
  );
}

function everyOrder(position: Game, seen: number): Game[] {
  return orders(position.deal.stock.slice(seen)).map((order) => withUnseen(position, seen, order));
}

/** Plays one move in every order of the stock, and then goes on in those that look alike. */
function bruteForce(games: readonly Game[], move: Move, memory: Map<string, number>): number {
  const alike = new Map<string, Game[]>();
  for (const next of games.map((each) => after(each, move))) {
    const visible = [
      next.heights,
      next.deal.stock.slice(0, next.drawn).sort(),
      next.pile.at(-1),
    ].join();
    alike.set(visible, [...(alike.get(visible) ?? []), next]);
  }
  let total = 0;
  for (const [visible, group] of alike) {
    const [one] = group as [Game];
    const value =
      memory.get(visible) ??
      Math.min(scoreOf(one), ...legalMoves(one).map((next) => bruteForce(group, next, memory)));
    memory.set(visible, value);
    total += value * group.length;
  }
  return total / games.length;
}

/** A real deal played perfectly, with enough cards left to fill many of the kernel's vectors. */
function withDrawsLeft(draws: number): Game {
  const start = startPosition('wrap', pysolDeal(1n));
  const runs = solve(start).line.split(DRAW);
  return after(start, runs.slice(0, 1 + stockLeft(start) - draws).join(DRAW));
}

afterEach(() => vi.unstubAllGlobals());

describe.each(BACKENDS)('in %s', (backend) => {
  const solved = (position: Position, seen = 0) => unwrap(solveBlind(position, seen, { backend }));

  test('a draw is the mean of what it can turn up', () => {
    // The 4 clears the table with a card to spare if it comes first, and with none if second.
    expect(solved(game('wrap', '9H', 'KS 4S', '5C'))).toEqual({
      expected: -0.5,
      moves: { d: -0.5 },
      best: 'd',
      run: '',
    });
  });

  test('a finished game has its score and no move', () => {
    const cleared = after(game('wrap', '4H', 'KS 9S', '5C'), '1');
    expect(solved(cleared)).toEqual({ expected: -2, moves: {}, best: undefined, run: '' });
    expect(solved(game('dead-king', 'KH', '', '2C QC')).expected).toBe(2);
    expect(solved(game('wrap', '4H', '', '5C')).expected).toBe(0);
  });

  test('reordering the unseen cards never changes an answer', () => {
    const property = fc.property(situation, fc.nat(), ({ position, seen }, seed) => {
      const unseen = shuffle(position.deal.stock.slice(seen), seededRandom([seed]));
      expect(solved(withUnseen(position, seen, unseen), seen)).toEqual(solved(position, seen));
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });

  test('the expected score is never better than the mean perfect score', () => {
    const property = fc.property(fewOrders, ({ position, seen }) => {
      const scores = everyOrder(position, seen).map(perfectScore);
      const mean = scores.reduce((sum, score) => sum + score) / scores.length;
      expect(solved(position, seen).expected).toBeGreaterThan(mean - ROUNDING);
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
});

test('a brute force over every order of the stock agrees on each move', () => {
  const property = fc.property(fewOrders, ({ position, seen }) => {
    const games = everyOrder(position, seen);
    const memory = new Map<string, number>();
    for (const backend of BACKENDS) {
      const { moves } = unwrap(solveBlind(position, seen, { backend }));
      expect(Object.keys(moves)).toEqual(legalMoves(position));
      for (const move of legalMoves(position)) {
        const error = (moves[move] ?? NaN) - bruteForce(games, move, memory);
        expect(Math.abs(error)).toBeLessThan(ROUNDING);
      }
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('with the whole stock seen, the expected score is the perfect score', () => {
  const start = startPosition('dead-king', pysolDeal(3n));
  expect(unwrap(solveBlind(start, 16)).expected).toBe(perfectScore(start));
});

test('the kernel agrees with the plain version on a real deal', () => {
  const kernel = unwrap(solveBlind(withDrawsLeft(10), 0));
  const plain = unwrap(solveBlind(withDrawsLeft(10), 0, { backend: 'typescript' }));
  expect(kernel.expected).toBeCloseTo(plain.expected, 2);
  // Were they the same to the last bit, the kernel would not have run.
  expect(kernel.expected).not.toBe(plain.expected);
});

test('the run keeps the expected score, and ends where drawing is best', () => {
  const property = fc.property(situation, ({ position, seen }) => {
    const { expected, run } = unwrap(solveBlind(position, seen));
    const end = after(position, run);
    const then = unwrap(solveBlind(end, seen));
    expect(then.expected).toBe(expected);
    expect(then.best).toBe(isCleared(end) || stockLeft(end) === 0 ? undefined : DRAW);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('face-down cards are the rest of the deck', () => {
  const position = withDrawsLeft(10);
  const deal = dealView(position.deal, position.deal.stock.slice(0, 8));
  expect(solveBlind({ ...position, deal }, 8)).toEqual(solveBlind(position, 8));
  expect(() => solveBlind({ ...position, deal }, 9)).toThrow('A seen card is missing');
  expect(() => solveBlind({ ...position, deal: { ...deal, pile: undefined } }, 8)).toThrow(
    'must complete the deck',
  );
});

test.each([-1, 0.5, 3, NaN])('%d cards of two cannot have been seen', (seen) => {
  expect(() => solveBlind(game('wrap', '9H', 'KS 4S', '5C'), seen)).toThrow('from 0 to 2');
});

test('past its budget it says what it needs, and that much is enough', () => {
  const refusal = solveBlind(withDrawsLeft(10), 0, { budget: { states: 0 } });
  if (refusal.ok || refusal.code !== 'over-budget') throw new Error('It was not refused');
  const { needs } = refusal;
  expect(solveBlind(withDrawsLeft(10), 0, { budget: { bytes: needs.bytes - 1 } })).toEqual(refusal);
  expect(solveBlind(withDrawsLeft(10), 0, { budget: needs }).ok).toBe(true);
});

test('memory that the device will not give is a refusal', () => {
  vi.stubGlobal('Float32Array', function refuseMemory() {
    throw new RangeError('Array buffer allocation failed');
  });
  expect(solveBlind(withDrawsLeft(10), 0, { backend: 'typescript' })).toMatchObject({
    code: 'out-of-memory',
  });
});

test('without WebAssembly the plain version answers', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  vi.resetModules();
  const fresh = await import('./solution');
  const position = game('wrap', '9H', 'KS 4S 8D', '5C 7C');
  expect(fresh.solveBlind(position, 0)).toEqual(solveBlind(position, 0, { backend: 'typescript' }));
});

describe('a long solve', () => {
  const start = withDrawsLeft(13);

  test('reports its progress, and stops when it is cancelled', () => {
    const signal = { aborted: false };
    const shares: number[] = [];
    const onProgress = (share: number) => (signal.aborted = shares.push(share) === 2);
    expect(solveBlind(start, 0, { signal, onProgress })).toEqual({ ok: false, code: 'cancelled' });
    expect(shares).toHaveLength(2);
    expect([0, ...shares, 1]).toEqual([...new Set([0, ...shares, 1])].sort());
  });

  test('is not disturbed by another between its steps', () => {
    const task = solveBlindInSteps(start, 0);
    let step = task.next();
    expect(step.done).toBe(false);
    const alone = solveBlind(start, 0);
    while (!step.done) step = task.next();
    expect(step.value).toEqual(alone);
  });
});
