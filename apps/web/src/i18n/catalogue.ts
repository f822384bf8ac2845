import type { Messages } from 'next-intl';

import type { Locale } from './locale';
import type { Part } from './parts';

export async function loadMessages(
  locale: Locale,
  parts: readonly Part[],
): Promise<Partial<Messages>> {
  const files = await Promise.all(
    parts.map(
      (part) =>
        import(`../../messages/${part}/${locale}.json`) as Promise<{ default: Partial<Messages> }>,
    ),
  );
  return files.reduce((all, file) => ({ ...all, ...file.default }), {});
}
