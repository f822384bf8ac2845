import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import pg from 'pg';

import { copyBlankDatabase } from './blank-database';

export interface Storage {
  /** The settings that point a server at it. */
  readonly variables: { DATA_DIR: string; DATABASE_URL: string };
  remove(): Promise<void>;
}

/** A data folder and an empty database: embedded, unless TEST_DATABASE_URL names a PostgreSQL. */
export async function createStorage(adminUrl = process.env.TEST_DATABASE_URL): Promise<Storage> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'under-par-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true });
  if (!adminUrl) {
    await copyBlankDatabase(join(DATA_DIR, 'postgres'));
    return { variables: { DATA_DIR, DATABASE_URL: '' }, remove: removeFolder };
  }

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const run = async (sql: string) => {
    const admin = new pg.Client(adminUrl);
    await admin.connect();
    await admin.query(sql).finally(() => admin.end());
  };
  await run(`CREATE DATABASE ${name}`);
  const url = new URL(adminUrl);
  url.pathname = name;
  return {
    variables: { DATA_DIR, DATABASE_URL: url.href },
    async remove() {
      await run(`DROP DATABASE ${name} WITH (FORCE)`);
      await removeFolder();
    },
  };
}
