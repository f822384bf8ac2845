import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../apps/web/src');

/** A selector, a `dataset` property, or the attribute's name as a string. */
const READS_TEST_ID = /[['"`]data-testid|\.testid\b/;

// This is a test, not a lint rule, because ESLint does not read stylesheets.
test('no script or stylesheet of the product finds an element by its test id', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.(tsx?|css)$/.test(file),
  );
  expect(files).not.toEqual([]);
  expect(
    files.filter((file) => READS_TEST_ID.test(readFileSync(join(SOURCE, file), 'utf8'))),
  ).toEqual([]);
});
