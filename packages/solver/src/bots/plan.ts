import {
  act,
  type Attempt,
  type Card,
  type Deal,
  dealView,
  DRAW,
  followers,
  isCleared,
  legalMoves,
  PAR,
  playLine,
  type Position,
  type Random,
  rankIndex,
  RANKS,
  type Rules,
  startAttempt,
  startPosition,
  topCard,
  UNDO,
  unwrap,
} from '@under-par/engine';

import { firstGesture, pauseAfter, PROFILES, type Strength } from './strength';

/** A mutable position for a bot to try lines on: ranks only, and only the stock it has seen. */
class Simulation {
  /** The moves made on it so far. */
  line = '';
  readonly #columns: number[][];
  /** The next card is last. */
  readonly #stock: (number | undefined)[];
  /** For each rank, a mask of the ranks that go on it. */
  readonly #followers: readonly number[];
  #top: number | undefined;

  constructor(position: Position) {
    const { rules, deal, heights, drawn } = position;
    const rank = (card: Card | null | undefined): number | undefined =>
      card ? rankIndex(card) : undefined;
    this.#columns = deal.columns.map((cards, index) =>
      cards.slice(0, heights[index]).map(rankIndex),
    );
    this.#stock = deal.stock.slice(drawn).map(rank).reverse();
    this.#followers = RANKS.map((top) =>
      followers(rules, top).reduce((mask, next) => mask | (1 << RANKS.indexOf(next)), 0),
    );
    this.#top = rank(topCard(position));
  }

  get score(): number {
    const left = this.#columns.reduce((sum, column) => sum + column.length, 0);
    return left > 0 ? left : 0 - this.#stock.length;
  }

  /** Plays one run and draws. Returns false if the game is over or the drawn card is unseen. */
  advance(carelessness: number, random: Random): boolean {
    const runs = this.#runs(this.#top);
    const most = Math.max(...runs.map((run) => run.length));
    const choices = random(100) < carelessness ? runs : runs.filter((run) => run.length === most);
    for (const column of choices[random(choices.length)] ?? []) {
      this.#top = this.#columns[column]?.pop();
      this.line += String(column + 1);
    }
    if (this.score <= 0 || this.#stock.length === 0) return false;
    this.#top = this.#stock.pop();
    this.line += DRAW;
    return this.#top !== undefined;
  }

  /** The runs that go on until nothing fits, as column indexes. It stops at `MOST_RUNS`. */
  #runs(top: number | undefined, run: number[] = [], found: number[][] = []): number[][] {
    const fitting = top === undefined ? -1 : (this.#followers[top] ?? 0);
    const before = found.length;
    for (const [index, column] of this.#columns.entries()) {
      const rank = column.at(-1);
      if (rank === undefined || !(fitting & (1 << rank)) || found.length >= MOST_RUNS) continue;
      column.pop();
      this.#runs(rank, [...run, index], found);
      column.push(rank);
    }
    if (found.length === before) found.push(run);
    return found;
  }
}

const MOST_RUNS = 48;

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

export interface BotGame {
  readonly attempt: Attempt<Deal>;
  readonly log: readonly { readonly actions: string; readonly timeMs: number }[];
}

/** A bot's whole sprint, with no waiting: until it clears or its time is up. */
export function playOut(
  strength: Strength,
  game: { readonly rules: Rules; readonly deal: Deal; readonly capMs: number },
  random: Random,
): BotGame {
  let attempt = startAttempt(game.rules, game.deal);
  let planned = '';
  let timeMs = pauseAfter(strength, '', random);
  const log = [];
  while (timeMs < game.capMs && !isCleared(attempt.position)) {
    planned ||= plan(strength, attempt, random);
    const actions = firstGesture(planned);
    planned = planned.slice(actions.length);
    attempt = unwrap(act(attempt, actions, timeMs));
    log.push({ actions, timeMs });
    timeMs += pauseAfter(strength, actions, random);
  }
  return { attempt, log };
}
