import {
  columnCards,
  type Deal,
  fits,
  legalMoves,
  PLAYS,
  type Position,
  rankOf,
  shuffle,
} from '@under-par/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { withoutDrawing } from '../runs';
import { seededRandom } from '../seeded-random';
import { perfectScore } from '../solution';
import { after, game, SEEDED, smallPosition } from '../testing/games';
import { type Reason, reasonsFor } from './reasons';

const first = (position: Position<Deal>, better: string, worse: string, seen = 0) =>
  reasonsFor({ position, seen }, better, worse)[0];

test('a longer run', () => {
  const position = game('wrap', '5H', '3C 9C', '4S', '8S 7S 6S');
  expect(first(position, '222', '1')).toEqual({ kind: 'longer', better: 3, worse: 1 });
});

test('the last queen that the kings needed', () => {
  const position = game('classic', 'JH', 'JC 9C JD', 'QS', 'TS', 'KS 8S');
  expect(first(position, '2', '1')).toMatchObject({ kind: 'lastLink', link: 'Q', rank: 'K' });
});

test('the unseen cards that let play go on, unless the next was seen', () => {
  const position = game('wrap', '5H', '8C TC 8D TD 7H 7D 5C 5D QC QD', '9S 6S', 'KS 6H');
  expect(first(position, '1', '2')).toEqual({ kind: 'outs', unseen: 10, better: 8, worse: 6 });
  expect(first(position, '1', '2', 1)).toEqual({
    kind: 'nextRun',
    known: true,
    better: 1,
    worse: 0,
  });
});

test('one tall column', () => {
  const position = game('wrap', '5H', '8C 8D TC TD 7C 5C', '9C 9D 9S 6S', '9H 6H');
  expect(reasonsFor({ position, seen: 0 }, '1', '2')).toContainEqual({
    kind: 'tallColumn',
    column: '1',
    better: 3,
    worse: 4,
  });
});

test('none is invented for runs that only the order of the stock tells apart', () => {
  expect(first(game('classic', '5H', '3C KC 7C KD', '4S', '6S'), '2', '1')).toBeUndefined();
});

/** A position, and two of its runs. */
const twoRuns = fc.tuple(smallPosition, fc.nat(), fc.nat()).map(([position, one, other]) => {
  const runs = [...withoutDrawing(position).values()].map(({ line }) =>
    line.slice(position.line.length),
  );
  return { position, better: runs[one % runs.length]!, worse: runs[other % runs.length]! };
});

/** The position after a draw of each unseen card in turn. */
function afterEachDraw(end: Position<Deal>): Position<Deal>[] {
  const { stock } = end.deal;
  return stock
    .slice(end.drawn)
    .map((card) =>
      after({ ...end, deal: { ...end.deal, stock: stock.with(end.drawn, card) } }, 'd'),
    );
}

function longestFrom(position: Position<Deal>): number {
  const plays = legalMoves(position).filter((move) => move !== 'd');
  return Math.max(0, ...plays.map((move) => 1 + longestFrom(after(position, move))));
}

/** A reason's figure for one run, counted by playing the game. */
function recount(kind: Reason['kind'], start: Position<Deal>, run: string): number {
  const end = after(start, run);
  if (kind === 'longer') return end.pile.length - start.pile.length;
  if (kind === 'tallColumn') return Math.max(...PLAYS.map((it) => columnCards(end, it).length));
  const runs = afterEachDraw(end).map(longestFrom);
  return kind === 'outs' ? runs.filter(Boolean).length : runs.reduce((a, b) => a + b) / runs.length;
}

test('every reason is true, and every kind comes up', () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(twoRuns, ({ position, better, worse }) => {
      const end = after(position, worse);
      for (const reason of reasonsFor({ position, seen: 0 }, better, worse)) {
        kinds.add(reason.kind);
        if ('better' in reason) {
          expect(reason.better).toBeCloseTo(recount(reason.kind, position, better), 9);
          expect(reason.worse).toBeCloseTo(recount(reason.kind, position, worse), 9);
          expect(reason.better > reason.worse).toBe(reason.kind !== 'tallColumn');
          continue;
        }
        const open = PLAYS.flatMap((column) => columnCards(end, column));
        const card = open.find((it) => rankOf(it) === reason.rank)!;
        const links = [...open, ...end.deal.stock.slice(end.drawn)].filter((top) =>
          fits(end.rules, top, card),
        );
        expect(reason.cards).toBe(open.filter((it) => rankOf(it) === reason.rank).length);
        expect(reason.links).toBe(links.length);
        if (reason.kind === 'lastLink') {
          expect(perfectScore(after(end, 'd'))).toBeGreaterThanOrEqual(reason.cards);
        }
      }
    }),
    { ...SEEDED, numRuns: 1500 },
  );
  expect(kinds.size).toBe(7);
});

test('no reason takes anything from the order of the unseen cards', () => {
  fc.assert(
    fc.property(twoRuns, fc.nat(), ({ position, better, worse }, seed) => {
      const { deal, drawn } = position;
      const unseen = shuffle(deal.stock.slice(drawn), seededRandom([seed]));
      const other = {
        ...position,
        deal: { ...deal, stock: [...deal.stock.slice(0, drawn), ...unseen] },
      };
      expect(reasonsFor({ position: other, seen: 0 }, better, worse)).toEqual(
        reasonsFor({ position, seen: 0 }, better, worse),
      );
    }),
    SEEDED,
  );
});
