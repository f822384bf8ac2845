import fc from 'fast-check';
import { expect, test } from 'vitest';

import { act, startAttempt, withHint } from './attempt';
import { playLine, startPosition } from './position';
import { unwrap } from './result';
import { scoreOf } from './score';
import { anyDeal, SEEDED, smallDeal } from './testing/games';

const start = startAttempt('classic', smallDeal('5H', '9D 2C', 'KC 7C 6S', 'TS'));

test('exploring never costs a result, which keeps the time it was first reached', () => {
  const reached = unwrap(act(start, '11', 1000));
  const again = unwrap(act(unwrap(act(reached, 'uu', 2000)), '11u', 3000));
  expect(again.best).toEqual({ score: 2, line: '11', timeMs: 1000 });
  expect([again.position.line, again.seq]).toEqual(['1', 7]);
});

test('an undone card stays seen', () => {
  const attempt = unwrap(act(start, 'dduu', 0));
  expect([attempt.seen, attempt.position.drawn]).toEqual([2, 0]);
});

test('an undone play stays clean; an undone draw or a hint does not', () => {
  expect(unwrap(act(start, '1u11', 0)).cleanBest.score).toBe(2);
  const peeked = unwrap(act(start, '1du1d2', 0));
  expect([peeked.clean, peeked.cleanBest.score, peeked.best.score]).toEqual([false, 3, 1]);
  const hinted = unwrap(act(withHint(start), '11', 0));
  expect([hinted.cleanBest.score, hinted.best.score]).toEqual([4, 2]);
});

test.each([
  ['12', 'not-adjacent', 1],
  ['1uu', 'nothing-to-undo', 2],
  ['1x', 'unknown-action', 1],
])('%s is refused whole as %s', (actions, code, index) => {
  expect(act(start, actions, 0)).toEqual({ ok: false, code, index });
});

test('after any actions, the line gives the position and the best line gives the lowest score', () => {
  const anyActions = fc.array(fc.constantFrom(...'1234567du'.split('')), {
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(anyDeal, anyActions, (deal, actions) => {
      let attempt = startAttempt('wrap', deal);
      const scores = [scoreOf(attempt.position)];
      for (const action of actions) {
        const next = act(attempt, action, 0);
        if (!next.ok) continue;
        attempt = next.value;
        scores.push(scoreOf(attempt.position));
      }
      const after = (line: string) => unwrap(playLine(startPosition('wrap', deal), line));
      expect(attempt.seq).toBe(scores.length - 1);
      expect(after(attempt.position.line)).toEqual(attempt.position);
      expect(attempt.best.score).toBe(Math.min(...scores));
      expect(scoreOf(after(attempt.best.line))).toBe(attempt.best.score);
    }),
    SEEDED,
  );
});
