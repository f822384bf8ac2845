import { setImmediate } from 'node:timers/promises';

import { expect, onTestFinished, test, vi } from 'vitest';

import { CROWD, Grouper } from './grouper';

function doubling() {
  const groups: number[][] = [];
  const commits = new Grouper((items: number[]) => {
    groups.push(items);
    if (items.includes(13)) return Promise.reject(new Error('unlucky'));
    const kept = [...items.entries()].filter(([, item]) => item >= 0);
    return Promise.resolve(new Map(kept.map(([index, item]) => [index, item * 2])));
  }, 20);
  return { groups, add: (item: number) => commits.add(item, String(item)) };
}

test('a lone write goes at once, and those behind it share a commit', async () => {
  const { groups, add } = doubling();
  const outcomes = [1, 2, -3, 4].map(add);
  expect(groups).toEqual([[1]]);
  expect(await Promise.all(outcomes)).toEqual([2, 4, undefined, 8]);
  expect(groups).toEqual([[1], [2, -3, 4]]);
});

test('a failure reaches all that wait, and none that come later', async () => {
  const { add } = doubling();
  const outcomes = await Promise.allSettled([13, 1, 2].map(add));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(await add(5)).toBe(10);
});

test('a backlog is taken in order, in groups of a bounded size', async () => {
  const { groups, add } = doubling();
  const items = Array.from({ length: 1201 }, (_, index) => index + 100);
  await Promise.all(items.map(add));
  expect(groups.map((group) => group.length)).toEqual([1, 500, 500, 200]);
  expect(groups.flat()).toEqual(items);
});

test.each([
  ['a crowd, items wait for company', CROWD, []],
  ['one quick sender, they do not', 1, [[2]]],
])('after a second of %s', async (_name, senders, sentAtOnce) => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const { groups, add } = doubling();
  for (let index = 0; index < CROWD; index++) {
    await add(100 + (index % senders));
    await setImmediate();
  }
  clock.mockReturnValue(1000);
  await add(1);
  // Only promises settle here, so no timer can end the wait.
  for (let turn = 0; turn < 10; turn++) await Promise.resolve();
  groups.length = 0;
  const outcome = add(2);
  expect(groups).toEqual(sentAtOnce);
  expect(await outcome).toBe(4);
});
