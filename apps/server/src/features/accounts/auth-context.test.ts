import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';

import { getRequestStateAsyncLocalStorage } from '@better-auth/core/context';
import { afterEach, expect, test, vi } from 'vitest';

import { useWorld } from '../../testing/world';
import { withAuthContext } from './auth-context';

const world = useWorld();

afterEach(() => vi.restoreAllMocks());

test('every storage that the auth library enables is disabled again', async () => {
  const run = vi.spyOn(AsyncLocalStorage.prototype, 'run');
  const disable = vi.spyOn(AsyncLocalStorage.prototype, 'disable');
  const guest = await world.guest();
  await guest.api.player.me.query();
  expect(run).toHaveBeenCalled();
  for (const storage of new Set(run.mock.contexts))
    expect(disable.mock.contexts).toContain(storage);
});

test('a context lasts as long as any call does, and is then switched off', async () => {
  const storage = await getRequestStateAsyncLocalStorage();
  const disable = vi.spyOn(storage, 'disable');
  const state = new WeakMap();
  const slow = withAuthContext(() =>
    storage.run(state, async () => {
      await setImmediate();
      return storage.getStore();
    }),
  );
  await expect(withAuthContext(() => Promise.reject(new Error('refused')))).rejects.toThrow(
    'refused',
  );
  expect(disable).not.toHaveBeenCalled();
  expect(await slow).toBe(state);
  expect(disable).toHaveBeenCalledOnce();
});
