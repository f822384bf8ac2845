import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';

import styles from './qr-code.module.css';

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 2 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      {/* A shape, because a forced dark mode may darken a background and leave the squares. */}
      <rect width={size} height={size} fill="var(--card)" />
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  );
}
