'use client';

import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';

import { type Connection, watchConnection } from './connection';
import { FALLBACK_PAGE } from './pages';

/** Replaces a page that could not be fetched, says why, and reloads once the server answers. */
export function OfflinePage(): ReactNode {
  const t = useTranslations('offline');
  const path = usePathname();
  const [connection, setConnection] = useState<Connection | 'asking'>('asking');

  useEffect(
    () =>
      watchConnection(location.href, (found) => {
        setConnection(found);
        if (found === 'up' && path !== FALLBACK_PAGE) location.reload();
      }),
    [path],
  );

  return (
    <DeadEnd
      title={<span aria-live="polite">{t(`${connection}.title`)}</span>}
      lead={t(`${connection}.lead`)}
    />
  );
}
