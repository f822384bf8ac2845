import type { Rules } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';

/** The review's kinds of mistake. The solver calls them tips. */
export const PUZZLE_THEMES = ['look', 'runs', 'ends', 'count', 'level', 'draw'] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

/** How many puzzles a browser keeps for when it is offline. */
export const PUZZLES_IN_BATCH = 20;

/** With `streak`, each is harder than the last, and none is rated. It takes no theme. */
export const nextPuzzleInput = z
  .object({ theme: z.enum(PUZZLE_THEMES).optional(), streak: z.boolean().optional() })
  .default({});
export const puzzleInput = z.object({ id });
/** An empty line gives up. No solution is longer than a deck. */
export const puzzleAnswerInput = z.object({ id, line: z.string().max(52) });

export type NextPuzzleInput = z.infer<typeof nextPuzzleInput>;
export type PuzzleAnswerInput = z.infer<typeof puzzleAnswerInput>;

export interface PuzzleView {
  readonly id: string;
  readonly rules: Rules;
  /** Board text, stock included. */
  readonly board: string;
  readonly goal: number;
  readonly theme: PuzzleTheme;
  readonly rating: number;
}

/** How a player stands at puzzles. */
export interface PuzzleRecord {
  readonly rating: number;
  readonly provisional: boolean;
  /** How many rated puzzles they have answered. */
  readonly answered: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface NextPuzzle extends PuzzleView {
  readonly player: PuzzleRecord;
}

export interface PuzzleVerdict extends PuzzleRecord {
  readonly solved: boolean;
  /** What this answer did to the rating. Null unless it was the first try at a rated puzzle. */
  readonly change: number | null;
}
