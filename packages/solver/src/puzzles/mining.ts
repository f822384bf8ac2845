import {
  type Card,
  COLUMN_COUNT,
  COLUMN_HEIGHT,
  type Deal,
  DECK,
  PAR,
  PLAIN_RULES,
  type Random,
  type Rules,
  shuffle,
  startPosition,
} from '@under-par/engine';

import { type Tip, TIP_OF_REASON } from '../coach/tips';
import { countDeadEnds } from '../grader';
import { seededRandom } from '../seeded-random';
import { perfectScore } from '../solution';
import { countLines, firstTrap, longestRunsReach } from './choice';

/** A position with its stock face up, and a score to reach. */
export interface Puzzle {
  readonly rules: Rules;
  readonly deal: Deal;
  /** The perfect score. It is par or better, so every solution clears the columns. */
  readonly goal: number;
  /** The tip that its first real choice teaches. */
  readonly theme: Tip;
  /** From how hard it is to search. Players' answers move it later. */
  readonly rating: number;
}

export interface Order {
  /** Any, if it is left out. */
  readonly theme?: Tip | undefined;
  /** One outside `PUZZLE_RATINGS` is taken as the nearest within. */
  readonly rating: number;
}

/** `within` is how far a puzzle can be from the rating that was ordered. */
export const PUZZLE_RATINGS = { lowest: 1100, highest: 2700, within: 75 } as const;

/** The nearest rating for which puzzles are mined. */
export function nearestMinable(rating: number): number {
  return Math.min(Math.max(rating, PUZZLE_RATINGS.lowest), PUZZLE_RATINGS.highest);
}

const CARDS = { fewest: 5, most: 27 };
/** More would not fit on a phone. */
const MOST_STOCK = 12;
/** Cards that stay in the stock, so that a solver must count the draws. */
const MOST_SPARE = 2;
const POINTS = { forCard: 32, forTwiceTheDeadEnds: 90 };

/** Shuffles until it finds a sound puzzle of a theme and a rating. A seed always gives the same. */
export function minePuzzle(seed: number, { theme, rating }: Order): Puzzle {
  const random = seededRandom([seed]);
  const { lowest, highest, within } = PUZZLE_RATINGS;
  const wanted = nearestMinable(rating);
  const usualCards =
    CARDS.fewest + ((wanted - lowest) / (highest - lowest)) * (CARDS.most - CARDS.fewest);
  for (;;) {
    const cards = Math.min(
      Math.max(Math.round(usualCards) + random(4) - 2, CARDS.fewest),
      CARDS.most,
    );
    const found = clearable(cards, random);
    if (!found) continue;
    const { deal, goal } = found;
    const rated = ratingOf(found, cards, wanted + within);
    if (Math.abs(rated - wanted) > within) continue;
    const start = startPosition(PLAIN_RULES, deal);
    const most = mostLines(cards);
    if (longestRunsReach(start, goal) || countLines(start, goal, most) > most) continue;
    const themes = firstTrap(start, goal).map(({ kind }) => TIP_OF_REASON[kind]);
    const chosen = theme ?? shuffle(themes, random)[0];
    if (chosen && themes.includes(chosen)) {
      return { rules: PLAIN_RULES, deal, goal, theme: chosen, rating: rated };
    }
  }
}

/** A longer solution has more places where two of its moves can change places. */
function mostLines(cards: number): number {
  return Math.floor(cards / 2);
}

/** Deals so many cards to the columns. If they can be cleared, the stock is cut to little more than that needs. */
function clearable(cards: number, random: Random): Pick<Puzzle, 'deal' | 'goal'> | undefined {
  const [pile, ...deck] = shuffle(DECK, random);
  const columns = Array.from({ length: COLUMN_COUNT }, (): Card[] => []);
  // A few tall columns hide cards, where many short ones would show them all.
  const width = Math.min(COLUMN_COUNT, 2 + Math.ceil(cards / 4));
  const first = Math.floor((COLUMN_COUNT - width) / 2);
  for (const [index, card] of deck.splice(0, cards).entries()) {
    const open = columns.slice(first, first + width).filter(({ length }) => length < COLUMN_HEIGHT);
    open[index < width ? index : random(open.length)]?.push(card);
  }
  const stock = deck.slice(0, Math.min(MOST_STOCK - MOST_SPARE, 1 + Math.ceil(cards / 2)));
  const perfect = perfectScore(startPosition(PLAIN_RULES, { columns, pile, stock }));
  if (perfect > PAR) return undefined;
  const spare = random(MOST_SPARE + 1);
  const draws = stock.length + perfect;
  return { deal: { columns, pile, stock: deck.slice(0, draws + spare) }, goal: PAR - spare };
}

/**
 * From its size, and the dead ends that a search which tries long runs first meets before it
 * succeeds. The search stops once the rating is known to be above `most`.
 */
function ratingOf(
  { deal, goal }: Pick<Puzzle, 'deal' | 'goal'>,
  cards: number,
  most: number,
): number {
  const forSize = PUZZLE_RATINGS.lowest + POINTS.forCard * (cards - CARDS.fewest);
  const limit = Math.ceil(2 ** ((most + 1 - forSize) / POINTS.forTwiceTheDeadEnds));
  // Without the spare cards, any line that clears the columns reaches the goal.
  const stock = deal.stock.slice(0, deal.stock.length + goal);
  const deadEnds = countDeadEnds(startPosition(PLAIN_RULES, { ...deal, stock }), limit);
  return Math.round(forSize + POINTS.forTwiceTheDeadEnds * Math.log2(Math.max(1, deadEnds)));
}
