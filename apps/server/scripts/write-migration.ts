// Writes the migration that brings the database in line with the schema.
import { mkdir, writeFile } from 'node:fs/promises';

import { MIGRATIONS, readMigrations } from '../src/platform/db/migrate';
import { readSchema, schemaDiff } from './schema-diff';

const name = process.argv[2] ?? '';
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error('Name the migration in snake case: npm run migration -- add_daily_round');
  process.exit(2);
}

const migrations = await readMigrations();
const sql = await schemaDiff(migrations, await readSchema());
if (sql === undefined) {
  console.log('The migrations already match the schema.');
} else {
  const folder = `${String(migrations.length + 1).padStart(4, '0')}_${name}`;
  await mkdir(new URL(`${folder}/`, MIGRATIONS));
  await writeFile(new URL(`${folder}/migration.sql`, MIGRATIONS), sql);
  console.log(`Wrote prisma/migrations/${folder}/migration.sql`);
}
