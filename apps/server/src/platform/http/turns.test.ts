import { LIMITS } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { Turns } from './turns';

test('a key rests after each job, also one that failed, while other keys go on', async () => {
  const rests: (() => void)[] = [];
  const turns = new Turns(2 / LIMITS.pagesWaiting);
  vi.spyOn(turns, 'restAfter').mockImplementation(() => new Promise((wake) => rests.push(wake)));
  const second = vi.fn(() => 'second');

  await expect(turns.take('a', () => Promise.reject(new Error('first')))).rejects.toThrow('first');
  const waiting = turns.take('a', second);
  expect(turns.take('a', () => 'third')).toBeUndefined();
  expect(await turns.take('b', () => 'other')).toBe('other');
  await vi.waitUntil(() => rests.length === 2);
  expect(second).not.toHaveBeenCalled();

  rests[0]!();
  expect(await waiting).toBe('second');
  expect(turns.take('a', () => 'third')).toBeDefined();
});
