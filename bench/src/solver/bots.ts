// The strokes that each bot loses without undo. docs/racing.md has the method.
import {
  act,
  type Deal,
  legalMoves,
  type Random,
  scoreOf,
  shuffle,
  startAttempt,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { pysolDeal, seededRandom } from '@under-par/solver';
import { solveBlind } from '@under-par/solver/blind';
import { plan, type Strength, STRENGTHS } from '@under-par/solver/bots';

import { round } from '../figures';

const RULES = 'wrap';
const DEALS = 20;
const ORDERS = 1000;

function scoreWithoutUndo(strength: Strength, deal: Deal, random: Random): number {
  let attempt = startAttempt(RULES, deal);
  while (legalMoves(attempt.position).length > 0) {
    attempt = unwrap(act(attempt, plan(strength, attempt, random), 0));
  }
  return scoreOf(attempt.position);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

const random = seededRandom([1]);
const deals = Array.from({ length: DEALS }, (_, index) => {
  const deal = pysolDeal(BigInt(index + 1));
  const solved = solveBlind(startPosition(RULES, deal), 0, { budget: { bytes: 3.2e9 } });
  const orders = Array.from({ length: ORDERS }, () => ({
    ...deal,
    stock: shuffle(deal.stock, random),
  }));
  return { expected: unwrap(solved).expected, orders };
});

// Luck averages to nothing over the orders, so what is left above the expected score was lost.
const rows = STRENGTHS.map((strength) => {
  const lost = deals.map(
    ({ expected, orders }) =>
      mean(orders.map((deal) => scoreWithoutUndo(strength, deal, random))) - expected,
  );
  const middle = mean(lost);
  const error = Math.sqrt(mean(lost.map((value) => (value - middle) ** 2)) / (DEALS - 1));
  return [strength, { 'strokes lost': round(middle), 'standard error': round(error, 2) }] as const;
});
console.table(Object.fromEntries(rows));
