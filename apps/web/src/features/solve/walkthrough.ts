import {
  type Card,
  type Deal,
  DRAW,
  isMove,
  type Move,
  playLine,
  type Position,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { solve } from '@under-par/solver';
import { useMemo, useSyncExternalStore } from 'react';
import * as v from 'valibot';

import { applyIntent, type Intent, type Misplay } from '@/features/table/intent';
import { getSessionStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';
import { Store } from '@/state/store';

import { linkTo, type SolverInput } from './solver-input';

// Stepping through the best line. Any other move may be tried, and the solver goes on from there.

export interface Walkthrough {
  readonly start: Position<Deal>;
  readonly perfect: number;
  readonly position: Position<Deal>;
  /** The moves from here to `best`. */
  readonly future: string;
  /** The best score from here, which is `perfect` unless a move has been wasted. */
  readonly best: number;
  readonly misplay?: Misplay;
}

export interface Step {
  readonly move: Move;
  readonly card: Card;
  /** The line up to and including this move. */
  readonly line: string;
}

export function beginWalkthrough({ rules, deal }: SolverInput): Walkthrough {
  const start = startPosition(rules, deal);
  const { perfect, line } = solve(start);
  return { start, perfect, position: start, future: line, best: perfect };
}

/** Goes to a saved line. One that cannot be played is ignored. */
export function resume(walkthrough: Walkthrough, line: string): Walkthrough {
  return line !== '' && playLine(walkthrough.start, line).ok
    ? advance(walkthrough, { line })
    : walkthrough;
}

export function advance(walkthrough: Walkthrough, intent: Intent): Walkthrough {
  const { start, perfect, position: from } = walkthrough;
  const { position, future, misplay } = applyIntent(walkthrough, intent);
  if (misplay) return { ...walkthrough, misplay };

  const solution = solve(position);
  // Keep the line being shown while it is still a best one, so that it does not jump about.
  const holds =
    solution.perfect === walkthrough.best &&
    position.line + future === from.line + walkthrough.future;
  return {
    start,
    perfect,
    position,
    future: holds ? future : solution.line,
    best: solution.perfect,
  };
}

/** The moves made and the moves to come, in runs. Each run but the first starts with its draw. */
export function runsOf({ start, position, future }: Walkthrough): Step[][] {
  const line = position.line + future;
  const cards = unwrap(playLine(start, line)).pile.slice(start.pile.length);
  const runs: Step[][] = [];
  for (const [index, card] of cards.entries()) {
    const move = line.charAt(index);
    if (!isMove(move)) continue;
    if (move === DRAW || index === 0) runs.push([]);
    runs.at(-1)?.push({ move, card, line: line.slice(0, index + 1) });
  }
  return runs;
}

// How far each solution has been followed in this tab, so that a reload or Back returns to it.

const MOST_KEPT = 50;

const schema = v.array(v.object({ link: v.string(), line: v.string() }));

// Not kept in the address: browsers limit its changes, and a held key makes 30 steps a second.
const savedLines = new SavedStore(
  new Saved(getSessionStorage, 'under-par.solve-places', 1, schema),
  [],
);

/** The moves that were on the table when this input was last open. */
function savedLine(input: SolverInput): string {
  const link = linkTo(input);
  return savedLines.get().find((saved) => saved.link === link)?.line ?? '';
}

/** The same, as it changes. The server cannot know it, so it draws the start. */
export function useSavedLine(input: SolverInput): string {
  return useSyncExternalStore(
    savedLines.subscribe,
    () => savedLine(input),
    () => '',
  );
}

export function saveLine(input: SolverInput, line: string): void {
  const link = linkTo(input);
  const others = savedLines.get().filter((saved) => saved.link !== link);
  savedLines.set([{ link, line }, ...others].slice(0, MOST_KEPT));
}

/**
 * Resumes the walkthrough where it was left. The server cannot know that, so it draws the start.
 */
export function useWalkthrough(input: SolverInput): [Walkthrough, (intent: Intent) => void] {
  const { start, store } = useMemo(() => {
    const first = beginWalkthrough(input);
    return { start: first, store: new Store(resume(first, savedLine(input))) };
  }, [input]);

  function ask(intent: Intent): void {
    store.set(advance(store.get(), intent));
    saveLine(input, store.get().position.line);
  }

  return [useSyncExternalStore(store.subscribe, store.get, () => start), ask];
}
