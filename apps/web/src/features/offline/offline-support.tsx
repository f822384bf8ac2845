'use client';

import { useEffect } from 'react';

import { OFFLINE_PAGES } from './pages';

/** Registering waits this long, so that storing the release never competes with the first deal. */
const REGISTER_DELAY_MS = 1500;

/** Registers the service worker, and reloads an open tab when a new release takes over. */
export function OfflineSupport(): null {
  useEffect(() => {
    // Plain HTTP has no service workers, and in development they would serve stale code.
    if (!('serviceWorker' in navigator) || process.env.NODE_ENV !== 'production') return undefined;
    const { serviceWorker } = navigator;
    const stop = new AbortController();
    const { signal } = stop;
    let controlled = serviceWorker.controller !== null;
    let outdated = false;

    const register = (): void => {
      serviceWorker
        .register('/sw.js')
        .then((registration) => registration.update())
        .catch(() => undefined);
    };
    // The solo game is saved at every move, so a hidden tab can reload without losing anything.
    const renew = (): void => {
      if (outdated && document.hidden && OFFLINE_PAGES.includes(location.pathname))
        location.reload();
    };

    serviceWorker.addEventListener(
      'controllerchange',
      () => {
        outdated = controlled;
        controlled = true;
        renew();
      },
      { signal },
    );
    document.addEventListener('visibilitychange', () => (document.hidden ? renew() : register()), {
      signal,
    });
    const timer = setTimeout(register, REGISTER_DELAY_MS);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  return null;
}
