// ESLint holds the imports to the floors. This does the same for the tables.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { expect, test } from 'vitest';

import { ROOT } from './run.mjs';
import { featuresBelow, FLOORS } from './server-floors.mjs';

const SCHEMA = join(ROOT, 'apps/server/prisma/schema');
const FEATURES = join(ROOT, 'apps/server/src/features');

function readAll(folder: string) {
  return readdirSync(folder)
    .filter((name) => !name.includes('.test.'))
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
}

/** Each table, with the feature whose schema file holds it. */
const tables = readAll(SCHEMA).flatMap(({ name, text }) =>
  [...text.matchAll(/^model (\w)(\w*) \{[^]*?@@map\("(\w+)"\)/gm)].map(
    ([, first, rest, table]) => ({
      owner: basename(name, '.prisma'),
      client: `(db|tx)\\.${first!.toLowerCase()}${rest}\\.`,
      sql: `"?${table}\\b`,
      table,
    }),
  ),
);

/** The tables of other features that a feature's source names in the given way. */
function foreignUses(feature: string, clientVerbs: string, sqlVerbs: string) {
  const source = readAll(join(FEATURES, feature))
    .map(({ text }) => text)
    .join('\n');
  return tables.filter(
    ({ owner, client, sql }) =>
      owner !== feature &&
      new RegExp(`${client}(${clientVerbs})|(${sqlVerbs})\\s+${sql}`).test(source),
  );
}

const writesOf = (feature: string) =>
  foreignUses(feature, 'create|update|upsert|delete', 'INSERT INTO|UPDATE|DELETE FROM');
const readsOf = (feature: string) =>
  foreignUses(feature, 'find|count|aggregate|groupBy', 'FROM|JOIN');

test('every feature is on a floor', () => {
  const folders = readdirSync(FEATURES).filter((name) => !name.endsWith('.ts'));
  expect(FLOORS.flat().sort()).toEqual(folders.sort());
});

test('the search finds what a feature does with tables', () => {
  expect(readsOf('replays').map(({ table }) => table)).toEqual(
    expect.arrayContaining(['attempt', 'deal', 'hole', 'seat']),
  );
});

test.each(FLOORS.flat())('%s writes only its own tables, and reads none from above', (feature) => {
  expect(writesOf(feature)).toEqual([]);
  expect(readsOf(feature).filter(({ owner }) => !featuresBelow(feature).includes(owner))).toEqual(
    [],
  );
});
