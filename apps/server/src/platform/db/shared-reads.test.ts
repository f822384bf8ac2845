import { expect, test } from 'vitest';

import { SharedReads } from './shared-reads';

test('a crowd shares one read, which begins after each of them asked', async () => {
  const reads = new SharedReads<number>();
  let loads = 0;
  const read = () => reads.read('room', () => Promise.resolve(++loads));
  expect(await Promise.all([read(), read(), read()])).toEqual([1, 2, 2]);
  expect(await read()).toBe(3);
});

test('a read that fails does not fail the next', async () => {
  const reads = new SharedReads<string>();
  const failing = reads.read('room', () => Promise.reject(new Error('down')));
  const next = reads.read('room', () => Promise.resolve('up'));
  await expect(failing).rejects.toThrow('down');
  expect(await next).toBe('up');
});
