import { expect, test } from 'vitest';

import { readMigrations } from '../src/platform/db/migrate';
import { readSchema, schemaDiff } from './schema-diff';

const schema = await readSchema();

test('the migrations build exactly the schema', async () => {
  expect(await schemaDiff(await readMigrations(), schema)).toBeUndefined();
});

test('a change to the schema with no migration is noticed', async () => {
  const changed = schema.replace('model Seat {', 'model Seat {\n  handicap Int?');
  expect(await schemaDiff(await readMigrations(), changed)).toContain('ADD COLUMN     "handicap"');
});
