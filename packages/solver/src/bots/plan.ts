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

import { Simulation } from './simulation';
import { PROFILES, type Strength } from './strength';

/** High enough that the lines which a bot simulates differ from one another. */
const SIMULATED_CARELESSNESS = 35;

/**
 * A bot's next actions, up to a first-time draw or the end of a line. Empty once it has cleared and
 * stopped trying for a lower score.
 */
export function plan(strength: Strength, attempt: Attempt, random: Random): string {
  const { carelessness, simulations, patience } = PROFILES[strength];
  const position = asSeen(attempt);
  if (legalMoves(position).length > 0) {
    const simulation = new Simulation(position);
    simulation.advance(carelessness, random);
    return simulation.line;
  }

  const { best, seq } = attempt;
  const start = startPosition(position.rules, position.deal);
  const candidates = Array.from({ length: simulations }, () => {
    const opening = best.line.slice(0, random(best.line.length + 1));
    const simulation = new Simulation(unwrap(playLine(start, opening)));
    while (simulation.advance(SIMULATED_CARELESSNESS, random));
    return { line: opening + simulation.line, score: simulation.score };
  });
  const candidate = candidates.reduce((a, b) => (b.score < a.score ? b : a));
  const content = best.score <= PAR && (candidate.score >= best.score || seq >= patience);
  if (content) return '';
  // If the best simulated line is the current one, undo, so that the bot never stalls.
  return route(position.line, candidate.line) || UNDO;
}

/** Whether a bot that has not cleared would rather sign its card than go on. */
export function hasTired(strength: Strength, { position, seq }: Attempt): boolean {
  return seq >= PROFILES[strength].patience && legalMoves(position).length === 0;
}

/** Hides the stock cards that the attempt has not drawn, so that a bot cannot cheat. */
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
