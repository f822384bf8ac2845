// Stores the pages that work offline, and the files that they need. Pages still come from the
// network when they can, so a new release shows at once, and its own worker then replaces this one.
import { chooseLocale, type Locale, LOCALES } from '@under-par/protocol';
import { type PrecacheEntry, Serwist } from 'serwist';

import { readCachedLocale } from '@/i18n/cached-locale';

import { FALLBACK_PAGE, isServerDown, OFFLINE_PAGES } from './pages';

/** Filled in by scripts/build-service-worker.ts. */
declare const RELEASE: { readonly id: string; readonly files: PrecacheEntry[] };

/** After this long, the stored page is served instead. */
const TIMEOUT_MS = 3000;

const keyOf = (page: string, locale: Locale): string => `${page}?stored=${locale}`;

const serwist = new Serwist({
  precacheEntries: [
    ...RELEASE.files,
    ...[...OFFLINE_PAGES, FALLBACK_PAGE].flatMap((page) =>
      LOCALES.map((locale) => ({ url: keyOf(page, locale), revision: RELEASE.id })),
    ),
  ],
  precacheOptions: {
    concurrency: 4,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        requestWillFetch: ({ request }) => inItsLanguage(request),
        // A web worker reads what to load from its URL's fragment, which a stored response lacks. A
        // new Response has no URL, so the browser keeps the request's.
        handlerWillRespond: ({ request, response }) =>
          request.destination === 'worker' ? new Response(response.body, response) : response,
      },
    ],
  },
  skipWaiting: true,
  clientsClaim: true,
  disableDevLogs: true,
  runtimeCaching: [
    {
      matcher: ({ request, url }) =>
        request.mode === 'navigate' && !/^\/(api|healthz|readyz|livez)/.test(url.pathname),
      handler: ({ request, url }) => openPage(request, url.pathname),
    },
  ],
});
serwist.addEventListeners();

function inItsLanguage(request: Request): Request {
  const url = new URL(request.url);
  const locale = url.searchParams.get('stored');
  if (locale === null) return request;
  // Omit cookies, so that the header chooses the language.
  return new Request(url.pathname, { credentials: 'omit', headers: { 'accept-language': locale } });
}

async function openPage(request: Request, path: string): Promise<Response> {
  const isStored = OFFLINE_PAGES.includes(path);
  const fresh = fetch(request).catch(() => undefined);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await (isStored ? Promise.race([fresh, timeout]) : fresh);
  // A stored page is also preferred to a 500, and to the rate limit's 429.
  if (response && (isStored ? response.status < 429 : !isServerDown(response))) return response;
  const locale = chooseLocale(await readCachedLocale(), navigator.languages.join());
  const stored = await serwist.matchPrecache(keyOf(isStored ? path : FALLBACK_PAGE, locale));
  return stored ?? (await fresh) ?? Response.error();
}
