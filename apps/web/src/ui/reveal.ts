import { type RefObject, useEffect, useRef } from 'react';

/** Returns a ref whose element is scrolled into view whenever `trigger` gets a new truthy value. */
export function useReveal<Shown extends Element>(trigger: unknown): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    if (trigger) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [trigger]);
  return ref;
}
