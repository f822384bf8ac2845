import { type Deal, legalMoves, PAR, type Position, startPosition } from '@under-par/engine';
import { wholeTrack } from '@under-par/engine/replay';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { numberedDeal } from '../numbered-deal';
import { solve } from '../solution';
import { bruteForceScore } from '../testing/brute-force';
import { after, game, SEEDED, smallPosition } from '../testing/games';
import { Appraiser } from './appraiser';
import { reviewLine, reviewSteps } from './line-review';

const anyChoices = fc.array(fc.nat(), { maxLength: 51, size: 'max' });

function lineOf(start: Position<Deal>, choices: number[]): string {
  return choices.reduce((line, choice) => {
    const moves = legalMoves(after(start, line));
    return line + (moves[choice % moves.length] ?? '');
  }, '');
}

const prefixes = (line: string) =>
  Array.from({ length: line.length + 1 }, (_, n) => line.slice(0, n));

describe('the review of a line', () => {
  it('finds the move that cost a stroke and the move that lost the deal', () => {
    const start = game('classic', '5H', '5C 9C KC', '7H 6H', '8D', '4S');
    expect(reviewLine(start, '112d3').costly).toEqual([]);
    expect(reviewLine(start, '1d3d2')).toEqual({
      line: '1d3d2',
      best: [-2, -2, -1, -1, -1, -1],
      costly: [{ index: 1, move: 'd', cost: 1, better: '1', losesDeal: false }],
    });
    expect(reviewLine(start, 'dd').costly).toMatchObject([
      { index: 0, losesDeal: true },
      { index: 1, losesDeal: false },
    ]);
  });

  it('agrees with a plain search at every move', () => {
    fc.assert(
      fc.property(smallPosition, anyChoices, (start, choices) => {
        const line = lineOf(start, choices);
        const truth = prefixes(line).map((moves) => bruteForceScore(after(start, moves)));
        const { best, costly } = reviewLine(start, line);
        expect(best).toEqual(truth);
        expect(costly.map(({ index }) => index)).toEqual(
          truth.flatMap((score, index) => (truth[index + 1]! > score ? [index] : [])),
        );
        for (const { index, move, cost, better, losesDeal } of costly) {
          const [from, to] = [truth[index]!, truth[index + 1]!];
          expect([move, cost, losesDeal]).toEqual([
            line[index],
            to - from,
            from <= PAR && to > PAR,
          ]);
          expect(bruteForceScore(after(start, line.slice(0, index) + better))).toBe(from);
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  it('agrees with solving every position of a whole deal', () => {
    const { rules, deal } = numberedDeal('hard', 1);
    const start = startPosition(rules, deal);
    fc.assert(
      fc.property(anyChoices, (choices) => {
        const line = lineOf(start, choices);
        expect(reviewLine(start, line).best).toEqual(
          prefixes(line).map((moves) => solve(after(start, moves)).perfect),
        );
      }),
      { ...SEEDED, numRuns: 15 },
    );
  });
});

describe('an appraiser', () => {
  it('agrees with a plain search on every legal move, whatever it has seen before', () => {
    fc.assert(
      fc.property(smallPosition, anyChoices, (start, choices) => {
        const appraiser = new Appraiser();
        for (const line of prefixes(lineOf(start, choices.slice(0, 6)))) {
          const position = after(start, line);
          expect(appraiser.best(position)).toBe(bruteForceScore(position));
          expect(appraiser.outcomes(position)).toEqual(
            legalMoves(position).map((move) => ({
              move,
              best: bruteForceScore(after(position, move)),
            })),
          );
        }
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });
});

it('reviews a log in which an undo wins back what a move cost', () => {
  const start = game('classic', '7C', 'KC', '8D', '7D 8H');
  const { lines } = wholeTrack({ actions: '1u22du1' });
  expect(reviewSteps(start, lines, new Appraiser())).toEqual({
    best: [-1, 2, -1, -1, -1, 1, -1, -1],
    costly: [
      { index: 0, move: '1', cost: 3, better: '2', losesDeal: true },
      { index: 4, move: 'd', cost: 2, better: '1', losesDeal: true },
    ],
  });
});
