import {
  type Deal,
  type Level,
  PAR,
  PLAIN_RULES,
  playLine,
  type Random,
  randomDeal,
  type Rules,
  RULES_OF_LEVEL,
  scoreOf,
  shuffle,
  startPosition,
  unwrap,
} from '@under-par/engine';

import { countDeadEnds } from './grader';
import { canReach, perfectScore, solve } from './solution';

export interface VettedDeal {
  readonly level: Level;
  readonly rules: Rules;
  readonly deal: Deal;
  /** Always under par. */
  readonly perfect: number;
  /** A line that reaches `perfect`. */
  readonly line: string;
  /** The grader's count, which stops at 2001. */
  readonly deadEnds: number;
}

/** The dead ends that a level's deals may have, both ends included. */
interface Band {
  readonly fewest: number;
  readonly most: number;
}

const BANDS: Readonly<Record<Level, Band>> = {
  easy: { fewest: 0, most: 0 },
  medium: { fewest: 1, most: 200 },
  hard: { fewest: 1, most: 200 },
  expert: { fewest: 2001, most: Infinity },
  diabolical: { fewest: 2001, most: Infinity },
};

/** The deal with its proof, if it is in the level's band and can be won under par. */
export function vet(level: Level, deal: Deal): VettedDeal | undefined {
  const rules = RULES_OF_LEVEL[level];
  const start = startPosition(rules, deal);

  // The cheaper test goes first: a sweep costs more than 200 dead ends, and less than 2,000.
  const { fewest, most } = BANDS[level];
  if (most === Infinity && !canReach(start, PAR - 1)) return undefined;
  const deadEnds = countDeadEnds(start, most === Infinity ? fewest : most + 1);
  if (deadEnds < fewest || deadEnds > most) return undefined;

  const { perfect, line } = solve(start);
  if (perfect >= PAR) return undefined;

  const replayed = scoreOf(unwrap(playLine(start, line)));
  if (replayed !== perfect) throw new Error(`A line to ${perfect} scores ${replayed}: ${line}`);
  return { level, rules, deal, perfect, line, deadEnds };
}

/**
 * Shuffles until a deal can be won under par. It is not graded, because a level would say something
 * about the order of its stock. Given `open` cards that some order wins, it shuffles only the stock.
 */
export function findPlainDeal(
  random: Random,
  open?: Deal,
): Pick<VettedDeal, 'rules' | 'deal' | 'perfect'> {
  for (;;) {
    const deal = open ? { ...open, stock: shuffle(open.stock, random) } : randomDeal(random);
    const perfect = perfectScore(startPosition(PLAIN_RULES, deal));
    if (perfect < PAR) return { rules: PLAIN_RULES, deal, perfect };
  }
}

/** Shuffles until a deal passes vetting. */
export function findVettedDeal(level: Level, random: Random): VettedDeal {
  for (;;) {
    const vetted = vet(level, randomDeal(random));
    if (vetted) return vetted;
  }
}
