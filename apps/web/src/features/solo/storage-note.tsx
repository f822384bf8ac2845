import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { useStore } from '@/state/store';

import { soloHistory, sync } from './history/browser';

/** Says where the history is kept. Showing it also fetches what other devices have played. */
export function StorageNote({ className }: { className: string | undefined }): ReactNode {
  const t = useTranslations('keeping');
  const [refused, unstored] = [useStore(sync.refused).size, useStore(soloHistory.unstored)];
  const { account, guest } = useStore(soloHistory.owner);
  useStore(soloHistory.rows);
  useEffect(() => void sync.exchange(), []);

  function words(): ReactNode {
    if ((account ?? guest) !== null) {
      const unsent = sync.unsent().length;
      if (unsent > 0) return t('unsent', { count: unsent });
      return refused > 0 ? t('refused', { count: refused }) : t('saved');
    }
    if (unstored) return t('unstored');
    return t.rich('browser', {
      account: (text) => (
        <Link href="/account" prefetch={false}>
          {text}
        </Link>
      ),
    });
  }

  return (
    <p className={className} data-testid="keeping">
      {words()}
    </p>
  );
}
