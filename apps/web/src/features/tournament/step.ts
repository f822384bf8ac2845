// What a tournament asks of its viewer at a moment. It follows from the view and the time alone.
import type { TournamentHole, TournamentView } from '@under-par/protocol';

export type Step =
  | { readonly to: 'nothing' }
  | { readonly to: 'join' }
  | { readonly to: 'play' | 'resume' | 'wait'; readonly hole: TournamentHole }
  | { readonly to: 'awaitEnd' };

type Schedule = Pick<TournamentView, 'holes' | 'phase'>;

/** The holes that are still to close, some time after the view was true. The first to close is first. */
function pendingHoles({ holes, phase }: Schedule, sinceMs: number): TournamentHole[] {
  return holes
    .filter((hole) => phase !== 'finished' && !hole.void && hole.closesInMs > sinceMs)
    .sort((a, b) => a.closesInMs - b.closesInMs);
}

export function stepOf(view: TournamentView, sinceMs: number): Step {
  if (view.phase === 'finished') return { to: 'nothing' };
  if (view.role === 'visitor') return { to: 'join' };
  const entryOf = ({ hole }: TournamentHole) => view.entries.find((entry) => entry.hole === hole);
  const left = pendingHoles(view, sinceMs).filter((hole) => !entryOf(hole)?.final);
  if (view.role === 'removed' || left.length === 0) return { to: 'awaitEnd' };
  const begun = left.find(entryOf);
  if (begun) return { to: 'resume', hole: begun };
  const open = left.find(({ opensInMs }) => opensInMs <= sinceMs);
  const soonest = left.reduce((a, b) => (b.opensInMs < a.opensInMs ? b : a));
  return open ? { to: 'play', hole: open } : { to: 'wait', hole: soonest };
}

export interface Deadline {
  readonly of: 'startsIn' | 'opensIn' | 'closesIn' | 'endsIn';
  readonly hole: number;
  /** From when the view was true. */
  readonly inMs: number;
  readonly at: string;
}

export function openingOf({ holes }: Schedule, hole: TournamentHole): Deadline {
  const isFirst = holes.every(({ opensInMs }) => opensInMs >= hole.opensInMs);
  const of = isFirst ? 'startsIn' : 'opensIn';
  return { of, hole: hole.hole, inMs: hole.opensInMs, at: hole.opensAt };
}

export function closingOf({ holes }: Schedule, hole: TournamentHole): Deadline {
  const isLast = holes.every(({ closesInMs }) => closesInMs <= hole.closesInMs);
  const of = isLast ? 'endsIn' : 'closesIn';
  return { of, hole: hole.hole, inMs: hole.closesInMs, at: hole.closesAt };
}

/** What the whole field is waiting for: the close of a hole that is open, or else the next opening. */
export function nextDeadline(view: Schedule, sinceMs: number): Deadline | undefined {
  const pending = pendingHoles(view, sinceMs);
  const open = pending.find(({ opensInMs }) => opensInMs <= sinceMs);
  const [soonest] = pending.sort((a, b) => a.opensInMs - b.opensInMs);
  return open ? closingOf(view, open) : soonest && openingOf(view, soonest);
}

export function endOf(view: Schedule, sinceMs: number): Deadline | undefined {
  const last = pendingHoles(view, sinceMs).at(-1);
  return last && closingOf(view, last);
}

/** How many openings and closes have passed. A page draws itself again when this changes. */
export function turnsPassed({ holes }: Schedule, sinceMs: number): number {
  return holes.flatMap((hole) => [hole.opensInMs, hole.closesInMs]).filter((ms) => ms <= sinceMs)
    .length;
}
