import * as v from 'valibot';
import { expect, test } from 'vitest';

import { memoryStorage } from '@/testing/memory-storage';

import { Saved } from './saved';

const open = (items: Record<string, string>) => new Saved(memoryStorage(items), 'n', 2, v.number());

test('a value is stored with its version, and read back', () => {
  const items = {};
  open(items).write(7);
  expect(items).toEqual({ n: '{"version":2,"value":7}' });
  expect(open(items).read()).toBe(7);
});

test.each(['{"version":2,"val', 'null', '[]', '{"version":2,"value":"seven"}'])(
  'damaged text is set aside, and the next write works: %s',
  (text) => {
    const items = { n: text };
    const saved = open(items);
    expect(saved.read()).toBeUndefined();
    saved.write(7);
    expect([saved.read(), items]).toMatchObject([7, { 'n.damaged': text }]);
  },
);

test("a later release's value is left alone", () => {
  const items = { n: '{"version":3,"value":8}' };
  const saved = open(items);
  expect(saved.read()).toBeUndefined();
  saved.write(7);
  expect(items).toEqual({ n: '{"version":3,"value":8}' });
});

test('storage that throws reads as empty, and takes writes quietly', () => {
  const denied = () => {
    throw new Error('denied');
  };
  const saved = new Saved(denied, 'n', 1, v.number());
  saved.write(7);
  expect(saved.read()).toBeUndefined();
});
