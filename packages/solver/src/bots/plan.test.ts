import { act, PAR, shuffle, startAttempt, unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import { numberedDeal } from '../numbered-deal';
import { seededRandom } from '../seeded-random';
import { plan, playOut } from './plan';
import { type Strength, STRENGTHS } from './strength';

const DEALS = Array.from({ length: 20 }, (_, index) => numberedDeal('easy', index + 1));

const sprints = (strength: Strength, capMs: number) =>
  DEALS.map((game, index) => playOut(strength, { ...game, capMs }, seededRandom([index])));

test.each(STRENGTHS)('%s: the cards that it has not drawn change nothing', (strength) => {
  for (const [index, { rules, deal }] of DEALS.slice(0, 5).entries()) {
    let attempt = startAttempt(rules, deal);
    while (attempt.seen < deal.stock.length && attempt.best.score > PAR) {
      const unseen = shuffle(deal.stock.slice(attempt.seen), seededRandom([attempt.seq]));
      const stock = [...deal.stock.slice(0, attempt.seen), ...unseen];
      const twin = { ...attempt, position: { ...attempt.position, deal: { ...deal, stock } } };
      const actions = plan(strength, attempt, seededRandom([index]));
      expect(plan(strength, twin, seededRandom([index]))).toBe(actions);
      attempt = unwrap(act(attempt, actions, 0));
    }
  }
});

test('a stronger bot clears more deals in the same time', () => {
  const [rookie, regular, pro] = STRENGTHS.map(
    (strength) =>
      sprints(strength, 150_000).filter(({ attempt }) => attempt.best.score <= PAR).length,
  );
  expect(rookie).toBeGreaterThan(0);
  expect(regular).toBeGreaterThan(rookie!);
  expect(pro).toBeGreaterThan(regular!);
});

test('even the strongest moves no faster than a hand, one card at a time', () => {
  for (const { log } of sprints('pro', 300_000)) {
    for (const [index, { actions, timeMs }] of log.entries()) {
      expect(actions).toMatch(/^(u+|[1-7d])$/);
      expect(timeMs - (log[index - 1]?.timeMs ?? 0)).toBeGreaterThan(500);
    }
  }
});

test('a bot that has reached perfect is content', () => {
  const { rules, deal, line } = DEALS[0]!;
  const attempt = unwrap(act(startAttempt(rules, deal), line, 0));
  expect(plan('pro', attempt, seededRandom([1]))).toBe('');
});
