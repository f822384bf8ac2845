import { type ReactNode, useDeferredValue } from 'react';

/** Re-renders its children at low priority, so that they do not delay the frame with the move. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(children);
}
