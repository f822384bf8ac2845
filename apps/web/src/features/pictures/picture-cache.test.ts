import { LIMITS } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { PictureCache } from './picture-cache';

test('each scene is drawn once and alone, and past a full queue none is taken', async () => {
  let drawing = 0;
  const draw = vi.fn(async (scene: string) => {
    expect(++drawing).toBe(1);
    await new Promise((resolve) => setImmediate(resolve));
    drawing--;
    return new ArrayBuffer(Number(scene));
  });
  const cache = new PictureCache(draw);
  const sizeOf = async (scene: number) => (await cache.get(String(scene)))?.byteLength;
  const scenes = Array.from({ length: LIMITS.picturesWaiting }, (_, index) => index + 1);

  expect(await Promise.all([...scenes, 1, 99].map(sizeOf))).toEqual([...scenes, 1, undefined]);
  expect([await sizeOf(1), await sizeOf(99)]).toEqual([1, 99]);
  expect(draw).toHaveBeenCalledTimes(scenes.length + 1);
});

test('a failure is not kept, and does not stop the next', async () => {
  const draw = vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue(new ArrayBuffer(1));
  const cache = new PictureCache(draw);
  const outcomes = await Promise.allSettled([cache.get('a'), cache.get('b')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(await cache.get('a')).toBeDefined();
});

test('the oldest pictures make way for others', async () => {
  const draw = vi.fn(() => Promise.resolve(new ArrayBuffer(6 * 1024 * 1024)));
  const cache = new PictureCache(draw);
  for (const scene of 'abcba') await cache.get(scene);
  expect(draw.mock.calls.join('')).toBe('abca');
});
