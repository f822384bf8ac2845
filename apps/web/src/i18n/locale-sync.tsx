'use client';

import type { Locale } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

import { cacheLocale } from './cached-locale';
import { chosenLocale } from './chosen-locale';

/** Refetches a page that was rendered in the wrong language because the cookie was missing. */
export function LocaleSync({ shown }: { shown: Locale }): null {
  const router = useRouter();
  useEffect(() => {
    const chosen = chosenLocale();
    void cacheLocale(chosen).then((cached) => {
      // If the language could not be cached, a service worker would serve the same page for ever.
      const mayRepeat =
        !cached && 'serviceWorker' in navigator && navigator.serviceWorker.controller;
      if (chosen && chosen !== shown && !mayRepeat) router.refresh();
    });
  }, [shown, router]);
  return null;
}
