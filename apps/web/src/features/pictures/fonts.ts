import { readFile } from 'node:fs/promises';

import type { Font } from './draw';

// Each address is written out, because the bundler copies the files that it can see.
const FILES = {
  'Instrument Sans': new URL(
    '../../../node_modules/@fontsource/instrument-sans/files/instrument-sans-latin-600-normal.woff',
    import.meta.url,
  ),
  'Instrument Sans Extended': new URL(
    '../../../node_modules/@fontsource/instrument-sans/files/instrument-sans-latin-ext-600-normal.woff',
    import.meta.url,
  ),
  Fraunces: new URL(
    '../../../node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff',
    import.meta.url,
  ),
  'Fraunces Extended': new URL(
    '../../../node_modules/@fontsource/fraunces/files/fraunces-latin-ext-600-normal.woff',
    import.meta.url,
  ),
};

export function loadFonts(): Promise<Font[]> {
  return Promise.all(
    Object.entries(FILES).map(async ([name, url]) => ({
      name,
      data: new Uint8Array(await readFile(url)).buffer,
    })),
  );
}
