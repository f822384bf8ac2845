import { expect, test } from 'vitest';

import { chooseLocale } from './locale';

test.each([
  [undefined, 'fr-CA,fr;q=0.9,en;q=0.8', 'fr'],
  [undefined, 'de,en;q=0.5,FR;q=0.7', 'fr'],
  [undefined, 'fr;q=0,de', 'en'],
  [undefined, 'fry', 'en'],
  [undefined, '', 'en'],
  ['en', 'fr', 'en'],
  ['../secret', 'fr', 'fr'],
])('chosen %s, with a browser that asks for "%s": %s', (chosen, header, locale) => {
  expect(chooseLocale(chosen, header)).toBe(locale);
});
