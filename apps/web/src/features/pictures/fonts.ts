import { readFile } from 'node:fs/promises';

export const DISPLAY = 'Fraunces, Fraunces Extended';
export const TEXT = 'Instrument Sans, Instrument Sans Extended';

/** What the fonts below cover. For any other character, next/og would ask an outside host. */
const COVERED = /^[\x20-\x7E\xA0-\xAC\xAE-\u0148\u014A-\u017E‘’“”–—…−]*$/;

/** The text as a picture can show it, or nothing if it has a character that the fonts lack. */
export function drawable(text: string): string | undefined {
  const plain = text.normalize('NFC').replace(/[\u2009\u202F]/g, '\xA0');
  return COVERED.test(plain) ? plain : undefined;
}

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

let fonts: Promise<{ name: string; data: Buffer }[]> | undefined;

export function loadFonts(): NonNullable<typeof fonts> {
  return (fonts ??= Promise.all(
    Object.entries(FILES).map(async ([name, url]) => ({ name, data: await readFile(url) })),
  ));
}
