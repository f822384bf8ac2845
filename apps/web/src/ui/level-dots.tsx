import { type Level, LEVELS } from '@under-par/engine';
import type { ReactNode } from 'react';

/** How hard a level is, beside its name. */
export function LevelDots({ level }: { level: Level }): ReactNode {
  return (
    <svg width="43" height="14" aria-hidden="true" stroke="currentColor">
      {LEVELS.map((other, index) => (
        <circle
          key={other}
          cx={3.5 + 9 * index}
          cy="7"
          r="2.8"
          fill={index <= LEVELS.indexOf(level) ? 'currentColor' : 'none'}
        />
      ))}
    </svg>
  );
}
