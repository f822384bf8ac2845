'use client';

import { useEffect } from 'react';

import { applyAppearance } from './appearance';
import { settings } from './settings';

const QUERIES = ['(prefers-color-scheme: dark)', '(prefers-reduced-motion: reduce)'];

/** Keeps the page in step with the settings and the system's preferences. */
export function AppearanceSync(): null {
  useEffect(() => {
    const apply = (): void => applyAppearance(settings.get());
    const queries = QUERIES.map((query) => matchMedia(query));
    for (const query of queries) query.addEventListener('change', apply);
    const unsubscribe = settings.subscribe(apply);
    apply();
    return () => {
      for (const query of queries) query.removeEventListener('change', apply);
      unsubscribe();
    };
  }, []);
  return null;
}
