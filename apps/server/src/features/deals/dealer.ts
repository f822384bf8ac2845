// These run the solver, so only a worker thread may call them.
import { randomInt } from 'node:crypto';

import { isLevel, type Level, makeBoard, type Rules, startPosition } from '@under-par/engine';
import type { SoloMode } from '@under-par/protocol';
import { findVettedDeal, numberedDeal, pysolDeal, solve } from '@under-par/solver';

export interface SolvedDeal {
  readonly level: Level | null;
  readonly rules: Rules;
  readonly board: string;
  readonly perfect: number;
}

/** A solo deal, as its link names it. */
interface DealNumber {
  readonly mode: SoloMode;
  readonly number: number;
}

/** A deal for a contest. It has no seed, because the open cards would give one away. */
export function dealAtRandom(level: Level): SolvedDeal {
  const { rules, deal, perfect } = findVettedDeal(level, (bound) => randomInt(bound));
  return { level, rules, board: makeBoard(deal), perfect };
}

export function dealByNumber({ mode, number }: DealNumber): SolvedDeal {
  if (isLevel(mode)) {
    const { rules, deal, perfect } = numberedDeal(mode, number);
    return { level: mode, rules, board: makeBoard(deal), perfect };
  }
  const deal = pysolDeal(BigInt(number));
  const { perfect } = solve(startPosition(mode, deal));
  return { level: null, rules: mode, board: makeBoard(deal), perfect };
}
