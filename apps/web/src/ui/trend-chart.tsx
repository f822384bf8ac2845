import type { ReactNode } from 'react';

import styles from './trend-chart.module.css';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [288, 120, 34, 12];
/** With more points than this, their dots would run together. */
const MOST_DOTS = 30;

interface Props {
  /** The earliest first. */
  readonly points: readonly { readonly value: number; readonly label: string }[];
  /** The values at the two edges. Better is always up, so either may be the greater. */
  readonly top: number;
  readonly bottom: number;
}

/** A line through a player's results over time. */
export function TrendChart({ points, top, bottom }: Props): ReactNode {
  const y = (value: number): number =>
    MARGIN + ((value - top) / (bottom - top)) * (HEIGHT - 2 * MARGIN);
  const placed = points.map(({ value, label }, index) => ({
    x: LEFT + ((index + 0.5) / points.length) * (WIDTH - LEFT),
    y: y(value),
    label,
  }));
  return (
    <svg
      className={styles.chart}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={points.map(({ label }) => label).join('; ')}
    >
      {[top, (top + bottom) / 2, bottom].map((value) => (
        <g key={value}>
          <text x={LEFT - 6} y={y(value) + 4}>
            {value}
          </text>
          <line x1={LEFT} x2={WIDTH} y1={y(value)} y2={y(value)} />
        </g>
      ))}
      <polyline points={placed.map((point) => `${point.x},${point.y}`).join(' ')} />
      {placed.slice(points.length > MOST_DOTS ? -1 : 0).map((point) => (
        <circle key={point.x} cx={point.x} cy={point.y} r={3.5}>
          <title>{point.label}</title>
        </circle>
      ))}
    </svg>
  );
}
