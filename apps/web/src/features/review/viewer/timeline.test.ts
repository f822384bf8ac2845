import { expect, test } from 'vitest';

import { stepPath } from './timeline';

test('the graph drops at the step of the move that cost', () => {
  expect(stepPath([-3, -3, -1, -1, 2])).toBe('M0 -3H1V-1H3V2H4');
  expect(stepPath([])).toBe('');
});

test('the longest log makes a short path that keeps a single spike', () => {
  const scores = Array.from({ length: 20_001 }, (_, step) => (step === 12_345 ? 9 : step % 2));
  expect(stepPath(scores)).toContain('V9');
  expect(stepPath(scores).split('V').length).toBeLessThan(1201);
});
