import type { ComponentProps, ReactNode } from 'react';

import { useReveal } from './reveal';

/** A message that is read out and scrolled into view, when it appears and when its words change. */
export function Alert(props: ComponentProps<'p'> & { readonly children: string }): ReactNode {
  const ref = useReveal<HTMLParagraphElement>(props.children);
  return <p ref={ref} role="alert" {...props} />;
}
