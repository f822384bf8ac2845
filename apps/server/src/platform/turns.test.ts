import { setImmediate as tick } from 'node:timers/promises';

import { expect, test } from 'vitest';

import { Turns } from './turns';

test('an owner’s work runs in order, even after a failure, and holds up nobody else’s', async () => {
  const turns = new Turns();
  const begun: string[] = [];
  let fail: (error: Error) => void = () => undefined;
  const first = turns.take('ann', () => new Promise((_, reject) => (fail = reject)));
  const second = turns.take('ann', () => Promise.resolve(begun.push('ann')));
  await turns.take('bob', () => Promise.resolve(begun.push('bob')));
  await tick();
  expect(begun).toEqual(['bob']);

  fail(new Error('no luck'));
  await expect(first).rejects.toThrow('no luck');
  await second;
  expect(begun).toEqual(['bob', 'ann']);
});

test('a rest delays the owner’s next work, and not the value before it', async () => {
  const turns = new Turns();
  const restForEver = () => new Promise(() => undefined);
  expect(await turns.take('ann', () => 'done', restForEver)).toBe('done');
  const next = turns.take('ann', () => Promise.resolve('begun'));
  expect(await Promise.race([next, tick('resting')])).toBe('resting');
});
