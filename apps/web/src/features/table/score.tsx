import type { ComponentProps, ReactNode } from 'react';

/** The element that holds the player's current score, for programs as well as people. */
export function Score({ score, ...span }: { score: number } & ComponentProps<'span'>): ReactNode {
  return <span data-testid="score" data-score={score} {...span} />;
}
