import { readFileSync } from 'node:fs';

import { LOCALES, REFUSALS } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { PARTS } from './catalogue';

/** Each message's key, with the arguments and tags that it uses. */
function outline(locale: string): Record<string, string[]> {
  const flatten = (node: unknown, path: string): [string, string[]][] =>
    typeof node === 'string'
      ? [
          [
            path,
            [
              ...new Set(node.match(/(?<!(?:one|two|few|other|true|=\d) )\{\w+(?=[,}])|<\w+>/g)),
            ].sort(),
          ],
        ]
      : Object.entries(node as object).flatMap(([key, child]) => flatten(child, `${path}.${key}`));
  const read = (part: string): unknown =>
    JSON.parse(
      readFileSync(new URL(`../../messages/${part}/${locale}.json`, import.meta.url), 'utf8'),
    );
  return Object.fromEntries(PARTS.flatMap((part) => flatten(read(part), '')));
}

// The compiler checks that every key in the code is in English.
test.each(LOCALES.slice(1))('%s has every English key, with the same arguments', (locale) => {
  expect(outline(locale)).toEqual(outline('en'));
  expect(outline(locale)['.table.column']).toEqual(['{column', '{exposed', '{fits']);
});

test('every refusal has words', () => {
  const keys = Object.keys(REFUSALS).map((code) => `.problem.${code}`);
  expect(Object.keys(outline('en'))).toEqual(expect.arrayContaining(keys));
});
