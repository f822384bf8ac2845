// The player's choice of language, in the browser. The server draws pages in it, so it is a cookie.
// Where cookies are blocked so is all storage, and only the window's name outlasts a reload.
import { type Locale, LOCALE_COOKIE, LOCALES } from './locale';
import { writeLocaleNote } from './locale-note';

const entryOf = (locale: Locale): string => `${LOCALE_COOKIE}=${locale}`;

const localeIn = (entries: string): Locale | undefined =>
  LOCALES.find((locale) => entries.split('; ').includes(entryOf(locale)));

export function chosenLocale(): Locale | undefined {
  return localeIn(document.cookie) ?? localeIn(window.name);
}

export async function rememberLocale(locale: Locale): Promise<void> {
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${entryOf(locale)}; Path=/; Max-Age=31536000; SameSite=Lax${secure}`;
  window.name = entryOf(locale);
  await writeLocaleNote(locale);
}

/** Has the router ask for pages in the chosen language. Next has no setting for its headers. */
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
