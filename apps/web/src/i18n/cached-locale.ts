// Not every browser lets a service worker read cookies, so pages put the language in a cache.
import type { Locale } from '@under-par/protocol';

const CACHE = 'under-par.locale';
const KEY = '/locale';

/** Returns false on failure: plain HTTP has no Cache API, and a browser may refuse it. */
export async function cacheLocale(locale: Locale | undefined): Promise<boolean> {
  try {
    await (await caches.open(CACHE)).put(KEY, new Response(locale));
    return true;
  } catch {
    return false;
  }
}

export async function readCachedLocale(): Promise<string | undefined> {
  return (await caches.match(KEY, { cacheName: CACHE }))?.text();
}
