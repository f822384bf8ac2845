// A service worker cannot read cookies in every browser, so pages leave it a note of the language.
import type { Locale } from './locale';

const CACHE = 'under-par.locale';
const KEY = '/locale';

/** Says whether it could: plain HTTP has no caches, and a browser may refuse them. */
export async function writeLocaleNote(locale: Locale | undefined): Promise<boolean> {
  try {
    await (await caches.open(CACHE)).put(KEY, new Response(locale));
    return true;
  } catch {
    return false;
  }
}

export async function readLocaleNote(): Promise<string | undefined> {
  return (await caches.match(KEY, { cacheName: CACHE }))?.text();
}
