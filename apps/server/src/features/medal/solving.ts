// These run the blind solver, so only a worker thread may call them.
import { randomInt } from 'node:crypto';

import {
  type Deal,
  DRAW,
  makeBoard,
  PAR,
  PLAIN_RULES,
  randomDeal,
  rankOf,
  shuffle,
  startPosition,
} from '@under-par/engine';
import type { RunMark } from '@under-par/protocol';
import { perfectScore } from '@under-par/solver';
import { solveBlind } from '@under-par/solver/blind';
import { coachField, type Coaching, MISTAKE } from '@under-par/solver/coach';

import { openingOf } from '../deals';

/** A day's open cards, and the score that the best play expects on them. */
export interface Layout {
  readonly board: string;
  readonly expected: number;
}

/** A finished attempt: its own deal, and its moves. */
export interface Played {
  readonly attemptId: string;
  readonly board: string;
  readonly line: string;
}

export interface Verdict {
  readonly attemptId: string;
  /** In hundredths of a stroke. */
  readonly lost: number;
  readonly marks: readonly RunMark[];
  /** The whole `Coaching`, as JSON. */
  readonly review: string;
}

/** What a pass may take, so that the worker adds under 400 MB. It then takes about a second. */
const BUDGET = { bytes: 230e6 };
/** A pass takes memory for each set of unseen ranks. With more sets than this it would not fit. */
const MOST_STOCKS = 2600;
/** Blind play is some three strokes behind perfect play, which takes a millisecond to work out. */
const PROMISING = { orders: 16, meanPerfect: PAR - 4 };
/** Far enough under par to read so when it is rounded. */
const HIGHEST_EXPECTED = PAR - 0.1;
/** A run that loses less than this is as good as the best. */
const SLIP = 0.1;

const random = (bound: number): number => randomInt(bound);

/** Solves one layout that is cheap to solve. Gives it if good play can expect to finish under par. */
function tryLayout(): Layout | null {
  for (;;) {
    const deal = randomDeal(random);
    if (stocksOf(deal) > MOST_STOCKS || meanPerfectOf(deal) > PROMISING.meanPerfect) continue;
    const solved = solveBlind(startPosition(PLAIN_RULES, deal), 0, { budget: BUDGET });
    if (!solved.ok && solved.code === 'over-budget') continue;
    if (!solved.ok) throw new Error(`A layout could not be solved: ${solved.code}`);
    const { expected } = solved.value;
    return expected <= HIGHEST_EXPECTED ? { board: makeBoard(deal), expected } : null;
  }
}

function stocksOf({ stock }: Deal): number {
  const ranks = stock.map(rankOf);
  const choicesOf = (rank: string): number => 1 + ranks.filter((other) => other === rank).length;
  return [...new Set(ranks)].reduce((product, rank) => product * choicesOf(rank), 1);
}

function meanPerfectOf(deal: Deal): number {
  const scores = Array.from({ length: PROMISING.orders }, () =>
    perfectScore(startPosition(PLAIN_RULES, { ...deal, stock: shuffle(deal.stock, random) })),
  );
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

/** Judges lines on one layout, in one pass. */
function judge(lines: readonly Played[]): Verdict[] {
  const games = lines.map(({ board, line }) => ({
    start: openingOf({ rules: PLAIN_RULES, board }),
    line,
  }));
  // The layout was chosen within the budget, and must be judged even if a later version needs more.
  const judged = coachField(games);
  if (!judged.ok) throw new Error(`A Medal could not be judged: ${judged.code}`);
  return judged.value.map((coaching, index) => ({
    attemptId: lines[index]?.attemptId ?? '',
    lost: Math.round(100 * (coaching.lost + coaching.stopping)),
    marks: marksOf(coaching),
    review: JSON.stringify(coaching, (_, value: unknown) =>
      typeof value === 'number' ? Math.round(value * 1000) / 1000 : value,
    ),
  }));
}

/** A run ends with the draw that follows it. The last is charged for stopping early. */
function marksOf({ moves, stopping }: Coaching): RunMark[] {
  const runs = [];
  let lost = 0;
  for (const judged of moves) {
    lost += judged.lost;
    if (judged.move !== DRAW) continue;
    runs.push(lost);
    lost = 0;
  }
  runs.push(lost + stopping);
  return runs.map((loss) => (loss >= MISTAKE ? 'mistake' : loss >= SLIP ? 'slip' : 'sound'));
}

const jobs = { tryLayout, judge };
export type Jobs = typeof jobs;

export function runJob([name, input]: [keyof Jobs, never]): unknown {
  return jobs[name](input);
}
