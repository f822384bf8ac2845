/// <reference lib="webworker" />
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';

import type { Migration } from '../src/platform/db/migrate';

const SCHEMA = new URL('../prisma/schema/', import.meta.url);

/** Every file of the schema, as one text. */
export async function readSchema(): Promise<string> {
  const names = (await readdir(SCHEMA)).filter((name) => name.endsWith('.prisma')).sort();
  const files = await Promise.all(names.map((name) => readFile(new URL(name, SCHEMA), 'utf8')));
  return files.join('\n');
}

/**
 * The SQL that takes a database built by these migrations to this schema, if they differ.
 * It uses Prisma's WebAssembly engine, because `prisma migrate` needs a native download.
 */
export async function schemaDiff(
  migrations: readonly Migration[],
  schema: string,
): Promise<string | undefined> {
  await loadEngine();
  const database = await PGlite.create();
  try {
    for (const { sql } of migrations) await database.exec(sql);
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [['schema.prisma', schema]] },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
    );
    const files = [{ path: 'schema.prisma', content: schema }];
    const { stdout, exitCode } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : (stdout ?? '');
  } finally {
    await database.close();
  }
}

let loaded = false;

async function loadEngine(): Promise<void> {
  if (loaded) return;
  const entry = createRequire(import.meta.url).resolve(
    '@prisma/schema-engine-wasm/schema_engine_bg',
  );
  const wasm = await readFile(join(dirname(entry), 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, {
    './schema_engine_bg.js': bindings,
  });
  (bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(
    instance.exports,
  );
  (instance.exports.__wbindgen_start as () => void)();
  loaded = true;
}
