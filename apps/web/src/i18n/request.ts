import { chooseLocale } from '@under-par/protocol';
import { headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';

import { loadMessages, PARTS } from './catalogue';

export default getRequestConfig(async () => {
  // The server passes on no cookie. It puts the player's choice in this header.
  const locale = chooseLocale(undefined, (await headers()).get('accept-language') ?? '');
  return { locale, messages: await loadMessages(locale, PARTS), timeZone: 'UTC' };
});
