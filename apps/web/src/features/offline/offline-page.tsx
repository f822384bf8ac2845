'use client';

import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { DeadEnd } from '@/features/shell/page-frame';

import { FALLBACK_PAGE, isServerDown } from './pages';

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

/** `silent` means that the device has a network, but no answer came. */
export type Connection = 'offline' | 'silent' | 'down' | 'up';

const RETRY_MS = 2000;
const TIMEOUT_MS = 8000;

/** Fetches an address until it answers, reporting each try. Returns a function that stops it. */
export function watchConnection(
  address: string,
  report: (connection: Connection) => void,
): () => void {
  const stop = new AbortController();
  let latest: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function drop(): void {
    latest?.abort();
    clearTimeout(timer);
  }

  async function ask(): Promise<void> {
    drop();
    const request = (latest = new AbortController());
    timer = setTimeout(() => request.abort(), TIMEOUT_MS);
    const connection = await probe(address, request.signal);
    if (request !== latest || stop.signal.aborted) return;
    drop();
    report(connection);
    if (connection !== 'up') timer = setTimeout(() => void ask(), RETRY_MS);
  }

  // Retry at once when the network changes, or when the tab or the phone wakes up.
  for (const event of ['online', 'offline', 'visibilitychange']) {
    addEventListener(event, () => void ask(), { signal: stop.signal });
  }
  void ask();
  return () => {
    stop.abort();
    drop();
  };
}

async function probe(address: string, signal: AbortSignal): Promise<Connection> {
  try {
    // Even a device that says it is offline may reach a server on that same device.
    return isServerDown(await fetch(address, { cache: 'no-store', signal })) ? 'down' : 'up';
  } catch {
    return navigator.onLine ? 'silent' : 'offline';
  }
}
