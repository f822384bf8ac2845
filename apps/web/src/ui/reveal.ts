import { type RefObject, useEffect, useRef } from 'react';

/**
 * Gives a ref whose element is scrolled into view, by the shortest way, each time that `news`
 * changes to something truthy.
 */
export function useReveal<Shown extends Element>(news: unknown): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    if (news) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return ref;
}
