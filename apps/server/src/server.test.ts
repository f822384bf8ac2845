import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { createStorage } from './testing/storage';
import { useWorld } from './testing/world';

const world = useWorld();

async function embeddedStorage() {
  const storage = await createStorage('');
  onTestFinished(() => storage.remove());
  return storage.variables;
}

test('a busy port is named', async () => {
  const { port } = new URL(world.server.url);
  await expect(world.launch({ PORT: port })).rejects.toThrow(`PORT ${port} is already in use`);
});

test('a data folder that cannot be made is named', async () => {
  const variables = await embeddedStorage();
  const file = join(variables.DATA_DIR, 'file');
  await writeFile(file, '');
  await expect(world.launch({ ...variables, DATA_DIR: file })).rejects.toThrow(/^DATA_DIR cannot/);
});

test('a PostgreSQL that does not answer is named, without its password', async () => {
  const { DATA_DIR } = await embeddedStorage();
  const DATABASE_URL = `postgresql://me:hunter2@/golf?host=${DATA_DIR}`;
  await expect(world.launch({ DATABASE_URL })).rejects.toThrow(/^(?!.*hunter2).*DATABASE_URL/);
});

test('a second server on an embedded folder is refused, however long its path', async () => {
  const storage = await embeddedStorage();
  const variables = { ...storage, DATA_DIR: join(storage.DATA_DIR, 'a long név '.repeat(12), 'x') };
  const first = await world.launch(variables);
  await expect(world.launch(variables)).rejects.toThrow(/DATA_DIR .* in use by another Under Par/);
  expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
  await first.stop();
  await (await world.launch(variables)).stop();
});

test('the database keeps working after a failed query and a failed transaction', async () => {
  const { db } = world.server;
  for (let round = 0; round < 6; round++) {
    await expect(db.$queryRaw`SELECT 1 / 0`).rejects.toThrow(/division by zero/);
    await expect(db.$transaction((tx) => tx.$queryRaw`SELECT 1 / 0`)).rejects.toThrow();
  }
  expect((await world.guest()).player.name).not.toBe('');
});

test('a connection sends no start-up parameter that a pooler would refuse', async () => {
  const sent = await world.server.db.$queryRaw`
    SELECT name FROM pg_settings WHERE source = 'client' AND name <> 'client_encoding'`;
  expect(sent).toEqual([]);
});

test('a database from a later version is refused, and left as it is', async () => {
  await world.server.db.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('1', '', '9999_later')`;
  await expect(world.restart()).rejects.toThrow(/9999_later.*upgrade Under Par/);
});
