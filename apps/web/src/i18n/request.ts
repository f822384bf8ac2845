import { cookies, headers } from 'next/headers';
import type { Messages } from 'next-intl';
import { getRequestConfig } from 'next-intl/server';

import { chooseLocale, LOCALE_COOKIE } from './locale';

export default getRequestConfig(async () => {
  const locale = chooseLocale(
    (await cookies()).get(LOCALE_COOKIE)?.value,
    (await headers()).get('accept-language') ?? '',
  );
  const catalogue = (await import(`../../messages/${locale}.json`)) as { default: Messages };
  return { locale, messages: catalogue.default, timeZone: 'UTC' };
});
