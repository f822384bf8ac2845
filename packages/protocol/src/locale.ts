/** Each in its own language. The first is the default. */
export const LANGUAGES = { en: 'English', fr: 'Français' } as const;
export type Locale = keyof typeof LANGUAGES;
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** The cookie that holds a player's choice of language. */
export function localeCookie(locale: Locale): string {
  return `under-par.locale=${locale}`;
}

export function localeIn(cookies: string): Locale | undefined {
  const entries = cookies.split(/; */);
  return LOCALES.find((locale) => entries.includes(localeCookie(locale)));
}

/** The language that the player chose, or else the best that their browser asks for. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string): Locale {
  const wanted = acceptLanguage
    .split(',')
    .map((entry) => ({
      language: /[a-z]+/.exec(entry.toLowerCase())?.[0],
      weight: Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ language }) => language);
  const offered = (language: string | undefined): language is Locale =>
    LOCALES.some((locale) => locale === language);
  return [chosen, ...wanted].find(offered) ?? 'en';
}
