import { useSyncExternalStore } from 'react';

const twoDigits = (count: number): string => String(count).padStart(2, '0');

/** As `1:07`, or from an hour on as `1:00:07`. */
export function formatSeconds(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const minutes = Math.floor(whole / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(whole % 60)}`;
}

function everyTenth(listener: () => void): () => void {
  const timer = setInterval(listener, 100);
  return () => clearInterval(timer);
}

/** Follows a clock in whole seconds, rendering again only when its reading changes. */
export function useSeconds(read: () => number): number {
  return useSyncExternalStore(everyTenth, read, () => 0);
}
