import { setImmediate } from 'node:timers/promises';

import { getRequestStateAsyncLocalStorage } from '@better-auth/core/context';
import { expect, test, vi } from 'vitest';

import { briefly } from './auth-context';

test('a context lasts as long as any call does, and is then switched off', async () => {
  const storage = await getRequestStateAsyncLocalStorage();
  const disable = vi.spyOn(storage, 'disable');
  const state = new WeakMap();
  const slow = briefly(() =>
    storage.run(state, async () => {
      await setImmediate();
      return storage.getStore();
    }),
  );
  await expect(briefly(() => Promise.reject(new Error('refused')))).rejects.toThrow('refused');
  expect(disable).not.toHaveBeenCalled();
  expect(await slow).toBe(state);
  expect(disable).toHaveBeenCalledOnce();
});
