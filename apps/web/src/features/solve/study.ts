// Stepping through the best line. Any other move may be tried, and the solver goes on from there.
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

import { follow, type Intent, type Misplay } from '@/features/table/intent';

import type { Puzzle } from './puzzle';

export interface Study {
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
  /** The line up to and with this move. */
  readonly line: string;
}

export function beginStudy({ rules, deal }: Puzzle): Study {
  const start = startPosition(rules, deal);
  const { perfect, line } = solve(start);
  return { start, perfect, position: start, future: line, best: perfect };
}

/** The study after a line that was kept. One that cannot be played is forgotten. */
export function resume(study: Study, line: string): Study {
  return line !== '' && playLine(study.start, line).ok ? advance(study, { line }) : study;
}

export function advance(study: Study, intent: Intent): Study {
  const { start, perfect, position: from } = study;
  const { position, future, misplay } = follow(study, intent);
  if (misplay) return { ...study, misplay };

  const solution = solve(position);
  // The line that is on show stays, for as long as no other does better.
  const holds =
    solution.perfect === study.best && position.line + future === from.line + study.future;
  return {
    start,
    perfect,
    position,
    future: holds ? future : solution.line,
    best: solution.perfect,
  };
}

/** The moves made and the moves to come, in runs. Each run but the first starts with its draw. */
export function runsOf({ start, position, future }: Study): Step[][] {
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
