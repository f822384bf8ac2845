import { useSyncExternalStore } from 'react';

/** Minutes and seconds, as `1:07`. */
export function formatSeconds(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function everyTenth(listener: () => void): () => void {
  const timer = setInterval(listener, 100);
  return () => clearInterval(timer);
}

/** Follows a clock in whole seconds, rendering again only when its reading changes. */
export function useSeconds(read: () => number): number {
  return useSyncExternalStore(everyTenth, read, () => 0);
}
