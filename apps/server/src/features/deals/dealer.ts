// These run the solver, so only a worker thread may call them.
import { randomInt } from 'node:crypto';

import {
  isLevel,
  type Level,
  makeBoard,
  parseBoard,
  type Rules,
  startPosition,
  unwrap,
} from '@under-par/engine';
import type { SoloMode } from '@under-par/protocol';
import { findPlainDeal, findVettedDeal, numberedDeal, pysolDeal, solve } from '@under-par/solver';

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

/** A level, or null for a plain deal. With the board of some open cards, only the stock is new. */
export type Order = Level | null | { readonly open: string };

/** A deal for a contest. It has no seed, because the open cards would give one away. */
export function dealAtRandom(order: Order): SolvedDeal {
  const random = (bound: number): number => randomInt(bound);
  const level = typeof order === 'string' ? order : null;
  const open = order && typeof order === 'object' ? unwrap(parseBoard(order.open)) : undefined;
  const { rules, deal, perfect } = level
    ? findVettedDeal(level, random)
    : findPlainDeal(random, open);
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
