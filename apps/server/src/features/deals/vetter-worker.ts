import { randomInt } from 'node:crypto';
import { parentPort } from 'node:worker_threads';

import { type Level, makeBoard, type Rules } from '@under-par/engine';
import { findVettedDeal } from '@under-par/solver';

export interface RankedDeal {
  readonly level: Level;
  readonly rules: Rules;
  readonly board: string;
  readonly perfect: number;
}

parentPort?.on('message', (level: Level) => {
  // The open cards would give away any seed, so a ranked deal has none.
  const { rules, deal, perfect } = findVettedDeal(level, (bound) => randomInt(bound));
  parentPort?.postMessage({ level, rules, board: makeBoard(deal), perfect } satisfies RankedDeal);
});
