// How players and puzzles are rated against each other. docs/puzzles.md has why.
import { nearestMinable, PUZZLE_RATINGS } from '@under-par/solver/puzzles';

import { afterDuel, NEW_PLAYER, type Skill } from '../ratings';

export interface Puzzler extends Skill {
  readonly answered: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export const NEW_PUZZLER: Puzzler = { ...NEW_PLAYER, answered: 0, streak: 0, bestStreak: 0 };

/** The search's rating is a fair guess, so a new puzzle is less uncertain than a new player. */
export const NEW_PUZZLE = { deviation: 200, volatility: NEW_PLAYER.volatility };

/** A deviation below the player's rating, so that a newcomer begins with the smallest puzzles. */
export function ratingToAsk({ rating, deviation }: Skill): number {
  return nearestMinable(rating - deviation);
}

/** So far above the streak's hardest puzzle that any mined to this order is harder, while any can be. */
export function ratingInStreak(hardest: number | undefined): number {
  const { lowest, within } = PUZZLE_RATINGS;
  return hardest === undefined ? lowest : nearestMinable(Math.ceil(hardest) + within + 1);
}

/** A first try is one game between a player and a puzzle. */
export function afterFirstTry(
  player: Skill,
  puzzle: Skill,
  solved: boolean,
): { player: Skill; puzzle: Skill } {
  return { player: afterDuel(player, puzzle, solved), puzzle: afterDuel(puzzle, player, !solved) };
}
