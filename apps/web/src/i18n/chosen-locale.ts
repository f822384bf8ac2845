// The player's choice of language. It is a cookie, because the server renders pages in it. A
// browser that blocks cookies blocks all storage, so it is also kept in `window.name`.
import { type Locale, localeCookie, localeIn } from '@under-par/protocol';

import { cacheLocale } from './cached-locale';

export function chosenLocale(): Locale | undefined {
  return localeIn(document.cookie) ?? localeIn(window.name);
}

export async function rememberLocale(locale: Locale): Promise<void> {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${localeCookie(locale)}; Path=/; Max-Age=31536000; SameSite=Lax${secure}`;
  window.name = localeCookie(locale);
  await cacheLocale(locale);
}

/** Patches `fetch` so that the router asks for the chosen language. Next has no option for it. */
export function askInChosenLocale(): void {
  const send = window.fetch.bind(window);
  window.fetch = (input, init) => {
    const locale = localeIn(window.name);
    if (locale === undefined || !init?.headers) return send(input, init);
    const headers = new Headers(init.headers);
    headers.set('accept-language', locale);
    return send(input, { ...init, headers });
  };
}
