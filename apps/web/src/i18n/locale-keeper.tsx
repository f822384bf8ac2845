'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

import { chosenLocale } from './chosen-locale';
import type { Locale } from './locale';
import { writeLocaleNote } from './locale-note';

/** Asks again for a page that came in another language than the chosen one, for want of the cookie. */
export function LocaleKeeper({ shown }: { shown: Locale }): null {
  const router = useRouter();
  useEffect(() => {
    const chosen = chosenLocale();
    void writeLocaleNote(chosen).then((noted) => {
      // Without the note, a service worker would send the same stored page again and again.
      const mayRepeat =
        !noted && 'serviceWorker' in navigator && navigator.serviceWorker.controller;
      if (chosen && chosen !== shown && !mayRepeat) router.refresh();
    });
  }, [shown, router]);
  return null;
}
