import {
  type Attempt,
  dealView,
  legalMoves,
  PAR,
  playLine,
  type Position,
  type Random,
  startPosition,
  UNDO,
  unwrap,
} from '@under-par/engine';

import { Sketch } from './sketch';
import { CHARACTERS, type Strength } from './strength';

/** Enough that the lines which a bot pictures differ from one another. */
const IMAGINED_CARELESSNESS = 35;

/**
 * The actions that a bot means to take next. They end at a first-time draw or at the end of a
 * line. There are none once it has cleared and is content.
 */
export function plan(strength: Strength, attempt: Attempt, random: Random): string {
  const { carelessness, imagination, patience } = CHARACTERS[strength];
  const position = asSeen(attempt);
  if (legalMoves(position).length > 0) {
    const sketch = new Sketch(position);
    sketch.advance(carelessness, random);
    return sketch.line;
  }

  const { best, seq } = attempt;
  const start = startPosition(position.rules, position.deal);
  const ideas = Array.from({ length: imagination }, () => {
    const opening = best.line.slice(0, random(best.line.length + 1));
    const sketch = new Sketch(unwrap(playLine(start, opening)));
    while (sketch.advance(IMAGINED_CARELESSNESS, random));
    return { line: opening + sketch.line, score: sketch.score };
  });
  const idea = ideas.reduce((a, b) => (b.score < a.score ? b : a));
  const content = best.score <= PAR && (idea.score >= best.score || seq >= patience);
  if (content) return '';
  // With no new idea it takes a move back, so that it never stands still.
  return route(position.line, idea.line) || UNDO;
}

/** Whether a bot that has not cleared would rather sign its card than go on. */
export function hasTired(strength: Strength, { position, seq }: Attempt): boolean {
  return seq >= CHARACTERS[strength].patience && legalMoves(position).length === 0;
}

/** The position without the stock cards that this attempt has not drawn, whatever it was handed. */
function asSeen({ position, seen }: Attempt): Position {
  const { deal } = position;
  const known = deal.stock.slice(0, seen).filter((card) => card !== null);
  return { ...position, deal: dealView(deal, known, deal.stock.length) };
}

function route(from: string, to: string): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return UNDO.repeat(from.length - shared) + to.slice(shared);
}
