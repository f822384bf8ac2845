// How players and puzzles are rated against each other. docs/puzzles.md has why.
import { PUZZLE_RATINGS } from '@under-par/solver/puzzles';

import { afterDuel, NEW_PLAYER, type Skill } from '../ratings';

export interface Puzzler extends Skill {
  readonly answered: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export const NEW_PUZZLER: Puzzler = { ...NEW_PLAYER, answered: 0, streak: 0, bestStreak: 0 };

/** The search's rating is a fair guess, so a new puzzle is less uncertain than a new player. */
export const NEW_PUZZLE = { deviation: 200, volatility: NEW_PLAYER.volatility };

/** How much harder each puzzle of a streak is than the last. */
const STREAK_STEP = 60;

/** A deviation below the player's rating, so that a newcomer begins with the smallest puzzles. */
export function ratingToAsk({ rating, deviation, streak }: Puzzler, inStreak = false): number {
  const { lowest, highest } = PUZZLE_RATINGS;
  const wanted = inStreak ? lowest + STREAK_STEP * streak : rating - deviation;
  return Math.min(Math.max(wanted, lowest), highest);
}

/** A first try is one game between a player and a puzzle. */
export function afterFirstTry(
  player: Skill,
  puzzle: Skill,
  solved: boolean,
): { player: Skill; puzzle: Skill } {
  return { player: afterDuel(player, puzzle, solved), puzzle: afterDuel(puzzle, player, !solved) };
}
