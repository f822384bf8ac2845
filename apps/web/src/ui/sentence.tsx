import type { ReactNode } from 'react';

/** Renders text so that page translators skip each name that `isolate` has marked. */
export function Sentence({ children }: { children: string }): ReactNode {
  return children.split(/(\u2068[^\u2069]*\u2069)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} translate="no">
        {part}
      </span>
    ),
  );
}
