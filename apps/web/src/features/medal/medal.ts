import type { Day, MedalBoardInput, MedalResult, MedalView, RunMark } from '@under-par/protocol';
import { useFormatter } from 'next-intl';

import { boardHref } from '@/features/leaderboards/use-leaderboard';

/** How often to ask for a verdict that the server is working out. */
export const VERDICT_POLL_MS = 3000;

export function medalHref(day: Day): string {
  return `/daily/medal?day=${day}`;
}

export function medalBoardHref({ kind, day, room }: MedalBoardInput): string {
  return boardHref('/leaderboard/medal', { kind: kind === 'week' ? kind : undefined, day, room });
}

/** Whether the player has a table to see: one that they can begin, go on with, or look back at. */
export function hasTable({ day, today, entry }: MedalView): boolean {
  return entry ? entry.state !== 'unplayed' : day === today;
}

/** Strokes to a hundredth, as the leaderboard ranks them. */
export function useHundredths(): (strokes: number, signed?: 'signed') => string {
  const format = useFormatter();
  return (strokes, signed) =>
    format
      .number(strokes, {
        minimumFractionDigits: 2,
        maximumFractionDigits: 2,
        signDisplay: signed ? 'exceptZero' : 'auto',
      })
      .replace('-', '−');
}

const SQUARES: Readonly<Record<RunMark, string>> = { sound: '🟩', slip: '🟨', mistake: '🟥' };
/** A longer row of squares would wrap in a chat on a phone. */
const SQUARES_IN_ROW = 9;

/** A square for each run. They say how well it was played, and nothing of its cards or its length. */
export function squaresOf({ marks }: Pick<MedalResult, 'marks'>): string {
  const squares = marks.map((mark) => SQUARES[mark]);
  const rows = [squares.slice(0, SQUARES_IN_ROW), squares.slice(SQUARES_IN_ROW)];
  return rows
    .map((row) => row.join(''))
    .join('\n')
    .trim();
}
