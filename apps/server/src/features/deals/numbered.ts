// This solves, so only a worker may call it.
import { isLevel, type Level, makeBoard, type Rules, startPosition } from '@under-par/engine';
import type { SoloMode } from '@under-par/protocol';
import { numberedDeal, pysolDeal, solve } from '@under-par/solver';

export interface DealName {
  readonly mode: SoloMode;
  readonly number: number;
}

export interface NumberedDeal {
  readonly level: Level | null;
  readonly rules: Rules;
  readonly board: string;
  readonly perfect: number;
}

export function dealOf({ mode, number }: DealName): NumberedDeal {
  if (isLevel(mode)) {
    const { rules, deal, perfect } = numberedDeal(mode, number);
    return { level: mode, rules, board: makeBoard(deal), perfect };
  }
  const deal = pysolDeal(BigInt(number));
  const { perfect } = solve(startPosition(mode, deal));
  return { level: null, rules: mode, board: makeBoard(deal), perfect };
}
