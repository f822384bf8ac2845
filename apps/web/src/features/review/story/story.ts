import type { Place, StoryView, WithdrawnRacer } from '@under-par/protocol';
import type { Moment } from '@under-par/solver/review';

export type Racer = StoryView['racers'][number];

interface Entry {
  readonly racer: Racer | WithdrawnRacer;
  readonly placing: Place | undefined;
}

/** Everyone who raced, by place, whether or not their replay is still there. */
export function fieldOf({ racers, withdrawn }: StoryView): Entry[] {
  const field = [...racers, ...withdrawn];
  const last = field.length + 1;
  return field
    .sort((a, b) => (a.place ?? last) - (b.place ?? last))
    .map((racer) => {
      const { place } = racer;
      const tied = field.some((other) => other !== racer && other.place === place);
      return { racer, placing: place === null ? undefined : { place, tied } };
    });
}

export interface LaneShape {
  /** An SVG path, with milliseconds across and the cards played down. */
  readonly path: string;
  /** The periods spent on a line that could no longer win. */
  readonly lost: readonly { readonly from: number; readonly to: number }[];
  readonly lostMs: number;
}

/** A racer's moments as a lane draws them, up to the end of their race. */
export function shapeOf(moments: readonly Moment[], endMs: number): LaneShape {
  const dealt = moments[0]?.left ?? 0;
  const lost: { from: number; to: number }[] = [];
  for (const [index, moment] of moments.entries()) {
    if (!moment.lost) continue;
    const to = moments[index + 1]?.timeMs ?? endMs;
    const last = lost.at(-1);
    if (last?.to === moment.timeMs) last.to = to;
    else lost.push({ from: moment.timeMs, to });
  }
  return {
    path: `M0 0${moments.map(({ timeMs, left }) => `H${timeMs}V${dealt - left}`).join('')}H${endMs}`,
    lost,
    lostMs: lost.reduce((sum, { from, to }) => sum + to - from, 0),
  };
}

/** A few round times to label the axis with. */
export function ticksUpTo(endMs: number): number[] {
  const seconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].find((it) => endMs <= it * 5000) ?? 900;
  const count = Math.floor(endMs / seconds / 1000) + 1;
  return Array.from({ length: count }, (_, index) => index * seconds * 1000);
}
