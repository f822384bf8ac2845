import type { ReactNode } from 'react';

/** Draws dots as one path, because every card that shows a figure clones all of its elements. */
function dots(radius: number, ...centres: (readonly [number, number])[]): string {
  const half = (width: number): string => `a${radius} ${radius} 0 0 1 ${width} 0`;
  const round = `m${-radius} 0${half(2 * radius)}${half(-2 * radius)}`;
  return centres.map(([x, y]) => `M${x} ${y}${round}`).join('');
}

const FACE = (
  <>
    <path
      d="M23 23h18v10a9 9 0 0 1-18 0z"
      fill="var(--card)"
      stroke="currentColor"
      strokeWidth="1.3"
    />
    <path d={dots(1.1, [28.3, 30], [35.7, 30])} />
  </>
);

const SMILE = (
  <path
    d="M29.5 36q2.5 1.8 5 0"
    fill="none"
    stroke="currentColor"
    strokeWidth="1.1"
    strokeLinecap="round"
  />
);

/** The suits, the court figures and the back's pattern, which every card refers to by id. */
export function CardArt(): ReactNode {
  return (
    <svg width="0" height="0" style={{ position: 'absolute' }} aria-hidden="true">
      <defs>
        <path
          id="suit-S"
          d="M10 .5C12.5 4.5 18.5 7.5 18.5 12a4.1 4.1 0 0 1-7.5 2.3c.2 2.2 1 3.8 2.5 5.2h-7c1.5-1.4 2.3-3 2.5-5.2A4.1 4.1 0 0 1 1.5 12C1.5 7.5 7.5 4.5 10 .5z"
        />
        <path
          id="suit-H"
          d="M10 19C7.5 14.5 1 11.5 1 6.3a4.7 4.7 0 0 1 9-1.9 4.7 4.7 0 0 1 9 1.9c0 5.2-6.5 8.2-9 12.7z"
        />
        <path id="suit-D" d="M10 0q3.3 5.5 8 10-4.7 4.5-8 10Q6.7 14.5 2 10q4.7-4.5 8-10z" />
        <path
          id="suit-C"
          d={`${dots(4.4, [10, 5.2], [5, 11.8], [15, 11.8])}M8 8h4l-1 5c0 3 1 5 2.5 6.5h-7C8 18 9 16 9 13z`}
        />
        <g id="court-K">
          <path d="M7 62c0-11 7-16 18-18h14c11 2 18 7 18 18z" />
          <path d="M18 46l7-2 7 12 7-12 7 2-9 16H27z" fill="var(--brass)" />
          <path d="M20 22h24l2 16H18z" />
          {FACE}
          <path
            d="M22.5 33c4 3 6 .3 9.5.3s5.5 2.7 9.5-.3c0 9-4 14-9.5 18-5.5-4-9.5-9-9.5-18z"
            stroke="var(--card)"
            strokeWidth=".7"
          />
          <path d="M29.5 38h5" stroke="var(--card)" strokeWidth="1.2" strokeLinecap="round" />
          <path
            d="M20.5 24 17 8l8.5 7L32 4l6.5 11L47 8l-3.5 16z"
            fill="var(--brass)"
            stroke="currentColor"
            strokeWidth="1.3"
            strokeLinejoin="round"
          />
          <circle cx="32" cy="18.5" r="1.9" />
        </g>
        <g id="court-Q">
          <path d="M32 16c-11 0-14 8-14 16 0 5-4 7-3 11 1 3 6 3 9 2h16c3 1 8 1 9-2 1-4-3-6-3-11 0-8-3-16-14-16z" />
          <path
            d="M9 62c0-10 7-14 17-16h12c10 2 17 6 17 16z"
            stroke="var(--card)"
            strokeWidth=".8"
          />
          <path d="M28.5 40h7v5l5 2a8.8 8.8 0 0 1-17 0l5-2z" fill="var(--card)" />
          {FACE}
          <path d="M22 22h20v7c-5-.5-8.5-2.5-10-5.5-1.5 3-5 5-10 5.5z" />
          {SMILE}
          <path
            d={dots(
              1.6,
              [20.5, 50],
              [23.5, 54.3],
              [27.5, 56.7],
              [32, 57.5],
              [36.5, 56.7],
              [40.5, 54.3],
              [43.5, 50],
            )}
            fill="var(--brass)"
          />
          <g fill="var(--brass)" stroke="currentColor" strokeWidth="1.3" strokeLinejoin="round">
            <path d="M23.5 20 21 11q7.5 6 11-3 3.5 9 11 3l-2.5 9q-8.5-2.5-17 0z" />
            <path d={dots(2.2, [32, 6]) + dots(1.9, [20.5, 9], [43.5, 9])} />
          </g>
        </g>
        <g id="court-J">
          <path d="M49 52l4-37" stroke="currentColor" strokeWidth="1.5" />
          <path
            d="M52.5 16.5 53.3 10l7-2.5q2.5 3 0 5.5z"
            fill="var(--brass)"
            stroke="currentColor"
            strokeWidth="1.2"
            strokeLinejoin="round"
          />
          <path d="M7 62c0-11 7-16 18-18h14c11 2 18 7 18 18z" />
          <path d="M26 43h12l-6 8z" fill="var(--card)" />
          <path
            d="M32 52l3.5 4.5L32 61l-3.5-4.5zM23 52l3.5 4.5L23 61l-3.5-4.5zM41 52l3.5 4.5L41 61l-3.5-4.5z"
            fill="var(--brass)"
          />
          <path d="M21 22h22v10H21z" />
          {FACE}
          {SMILE}
          <circle cx="32" cy="10" r="2.6" />
          <path
            d="M21 23c-7-4-1-11.5 11-11.5S50 19 43 23z"
            fill="var(--brass)"
            stroke="currentColor"
            strokeWidth="1.3"
          />
          <path d="M21 21.5h23v3.5H14q1-3.5 7-3.5z" />
        </g>
        <pattern id="argyle" width="18" height="28" patternUnits="userSpaceOnUse" x="50%" y="50%">
          <path d="M9 0l9 14-9 14-9-14z" fill="#2a6b50" />
          <path
            d="M0 0l18 28M18 0 0 28"
            stroke="#e9b84f"
            strokeWidth=".7"
            strokeDasharray="2.5 1.66"
          />
        </pattern>
      </defs>
    </svg>
  );
}
