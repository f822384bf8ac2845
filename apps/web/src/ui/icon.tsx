import { memo } from 'react';

const PATHS = {
  again: 'M16.5 10a6.5 6.5 0 1 1-2-4.7L16.5 7M16.5 3v4h-4',
  arrow: 'M3 10h14M12 5l5 5-5 5',
  bot: 'M4 7h12v9H4zM10 7V3.5M7.5 11v1M12.5 11v1',
  branch: 'M5 3v14M5 13c0-3 2-5 5-5h6M13 5l3 3-3 3',
  calendar: 'M3 5h14v12H3zM3 9h14M7 3v3M13 3v3',
  chart: 'M4 17v-6M10 17V3M16 17V8',
  check: 'M4 10.5l4 4 8-9',
  clock: 'M10 2.5a7.5 7.5 0 1 0 .01 0zM10 6v4l3 2',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  down: 'M5 8l5 5 5-5',
  download: 'M10 2.5V13M6.5 9.5 10 13l3.5-3.5M4 13v4h12v-4',
  end: 'M16 4v12M4 4.5v11l8.5-5.5z',
  flag: 'M7 16V2.5l8 3.2-8 3.3M4.3 14.6C1.5 15.8 3.5 18 8 18s6.5-2.3 2.2-3.6',
  ghost: 'M4 17V9a6 6 0 0 1 12 0v8l-3-2-3 2-3-2zM8 9v1M12 9v1',
  help: 'M10 2.5a7.5 7.5 0 1 0 .01 0zM7.8 8a2.2 2.2 0 1 1 3.3 1.9c-.7.4-1.1.8-1.1 1.6M10 14v.1',
  hidden: 'M2.5 10S5.5 5 10 5s7.5 5 7.5 5-3 5-7.5 5-7.5-5-7.5-5zM4 17 16 3',
  hint: 'M7.5 14c0-2.2-2.5-2.8-2.5-6.3a5 5 0 0 1 10 0c0 3.5-2.5 4.1-2.5 6.3zM8 17.3h4',
  left: 'M12.5 4l-6 6 6 6',
  menu: 'M3 5.5h14M3 10h14M3 14.5h14',
  more: 'M3.5 9.2a.8.8 0 1 0 .01 0M10 9.2a.8.8 0 1 0 .01 0M16.5 9.2a.8.8 0 1 0 .01 0',
  muted: 'M3 8v4h3l4 3.5v-11L6 8zM13.5 8l4 4M17.5 8l-4 4',
  pause: 'M7 4v12M13 4v12',
  pencil: 'M3 17l1-4L13.5 3.5l3 3L7 16zM11.5 5.5l3 3',
  play: 'M6 3.5v13l10.5-6.5z',
  plus: 'M10 4v12M4 10h12',
  redo: 'M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h4',
  rewind: 'M4 4v12M16 4.5v11L7.5 10z',
  right: 'M7.5 4l6 6-6 6',
  share: 'M10 13V2.5M6.5 6 10 2.5 13.5 6M4 10v7h12v-7',
  smile: 'M10 2.5a7.5 7.5 0 1 0 .01 0zM7.5 8v.5M12.5 8v.5M7 12q3 3 6 0',
  sound: 'M3 8v4h3l4 3.5v-11L6 8zM13 7.5a3.5 3.5 0 0 1 0 5M15.3 5a7 7 0 0 1 0 10',
  star: 'M10 2.5l2.3 4.9 5.2.7-3.8 3.7.9 5.2-4.6-2.5L5.4 17l.9-5.2L2.5 8.1l5.2-.7z',
  stop: 'M5 5h10v10H5z',
  swap: 'M6 3 3 6l3 3M3 6h13M14 11l3 3-3 3M17 14H4',
  undo: 'M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8',
  user: 'M10 3a3.3 3.3 0 1 0 .01 0zM3.5 17.5a6.5 5 0 0 1 13 0',
  x: 'M5 5l10 10M15 5 5 15',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = memo(function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 20 20"
      fill="none"
      stroke="currentColor"
      strokeWidth={size < 18 ? 2.1 : 1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
});
