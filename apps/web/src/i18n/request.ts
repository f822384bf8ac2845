import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';

import { loadMessages, PARTS } from './catalogue';
import { chooseLocale, LOCALE_COOKIE } from './locale';

export default getRequestConfig(async () => {
  const locale = chooseLocale(
    (await cookies()).get(LOCALE_COOKIE)?.value,
    (await headers()).get('accept-language') ?? '',
  );
  return { locale, messages: await loadMessages(locale, PARTS), timeZone: 'UTC' };
});
