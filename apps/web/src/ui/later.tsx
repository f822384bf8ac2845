import { type ReactNode, useDeferredValue } from 'react';

/** Brings its children up to date just after the frame that shows a move, instead of in it. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(children);
}
