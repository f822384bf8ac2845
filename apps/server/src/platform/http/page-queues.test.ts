import { LIMITS } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { PageQueues } from './page-queues';

test('a key rests after each job, also one that failed, while other keys go on', async () => {
  const rests: (() => void)[] = [];
  const queues = new PageQueues(2 / LIMITS.pagesWaiting);
  vi.spyOn(queues, 'restAfter').mockImplementation(() => new Promise((wake) => rests.push(wake)));
  const second = vi.fn(() => 'second');

  await expect(queues.take('a', () => Promise.reject(new Error('first')))).rejects.toThrow('first');
  const waiting = queues.take('a', second);
  expect(queues.take('a', () => 'third')).toBeUndefined();
  expect(await queues.take('b', () => 'other')).toBe('other');
  await vi.waitUntil(() => rests.length === 2);
  expect(second).not.toHaveBeenCalled();

  rests[0]!();
  expect(await waiting).toBe('second');
  expect(queues.take('a', () => 'third')).toBeDefined();
});
