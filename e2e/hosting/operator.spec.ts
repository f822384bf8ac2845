// The operator's commands, given to a site that is running.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { expect, test } from '@playwright/test';
import { Client, createStorage } from '@under-par/server/testing';

import { BUILT, Product } from '../support/product';

test('a running site is backed up, moderated, and restored only when asked to overwrite', async () => {
  const storage = await createStorage();
  const product = new Product(storage.variables);
  const file = join(storage.variables.DATA_DIR, 'golf.backup');
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [BUILT, ...args], { env: storage.variables });
  try {
    const url = await product.url();
    const golfer = await Client.enter(url);
    const name = async () => (await golfer.api.player.me.query())?.name;
    await golfer.api.player.rename.mutate({ name: 'Rude Word' });
    expect((await run('backup', file)).stdout).toContain(`Wrote ${file}`);

    expect((await run('players', 'rude')).stdout).toContain(golfer.player.id);
    await run('hide', 'name', golfer.player.id);
    const { id } = golfer.player;
    await expect(run('moderator', id)).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is a guest'),
    });
    expect((await run('ban', id)).stdout).toContain('(banned)');
    expect((await run('log')).stdout).toMatch(
      new RegExp(`ban ${id}  by operator\n.*hide name ${id}`),
    );
    await expect(run('restore', file)).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining('add --overwrite'),
    });
    expect(await name()).not.toBe('Rude Word');

    expect((await run('restore', '--overwrite', file)).stdout).toContain('Restored the backup');
    await expect
      .poll(() => product.stdout.split(`Open ${url}\n`), { timeout: 30_000 })
      .toHaveLength(3);
    expect(await name()).toBe('Rude Word');
    expect(await product.stop()).toBe(0);
  } finally {
    await product.stop();
    await storage.remove();
  }
});
