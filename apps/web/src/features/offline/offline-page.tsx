'use client';

import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';

import { FALLBACK_PAGE } from './pages';
import { type Reach, watchReach } from './reach';

/** Stands in for a page that the server did not send, says why, and makes way for it. */
export function OfflinePage(): ReactNode {
  const t = useTranslations('offline');
  const path = usePathname();
  const [reach, setReach] = useState<Reach | 'asking'>('asking');

  useEffect(
    () =>
      watchReach(location.href, (found) => {
        setReach(found);
        if (found === 'up' && path !== FALLBACK_PAGE) location.reload();
      }),
    [path],
  );

  return (
    <DeadEnd
      title={<span aria-live="polite">{t(`${reach}.title`)}</span>}
      lead={t(`${reach}.lead`)}
    />
  );
}
