// The solver's work for reviews. It runs in a worker, so everything here is plain data.
import { type Deal, makeBoard, type Position } from '@under-par/engine';
import type { Replay } from '@under-par/engine/replay';
import { solve } from '@under-par/solver';
import {
  Appraiser,
  compareLines,
  type Comparison,
  type Crossroads,
  type Findings,
  type Fork,
  type LineReview,
  type Moment,
  type Outcome,
  perfectLineBeside,
  reviewLine,
  reviewSteps,
  storyOf,
  weighForks,
} from '@under-par/solver/review';

import type { Runner } from '@/state/worker-runner';

interface At {
  readonly position: Position<Deal>;
}

export interface Compared extends Comparison {
  readonly review: LineReview;
}

let last: { readonly game: string; readonly appraiser: Appraiser } | undefined;

/** A page asks about one deal many times, so the appraiser and its cache are kept. */
function appraiserOf({ rules, deal }: Pick<Replay, 'rules' | 'deal'>): Appraiser {
  const game = rules + makeBoard(deal);
  if (last?.game !== game) last = { game, appraiser: new Appraiser() };
  return last.appraiser;
}

const jobs = {
  line: ({ position, line }: At & { line: string }): LineReview => reviewLine(position, line),

  steps: ({ position, lines }: At & { lines: readonly string[] }): Findings =>
    reviewSteps(position, lines, appraiserOf(position)),

  outcomes: ({ position }: At): Outcome[] => appraiserOf(position).outcomes(position),

  solution: ({ position }: At): string => solve(position).line,

  /** Without a `line`, compares with the perfect one. */
  compare({ position, ours, line }: At & { ours: LineReview; line: string | undefined }): Compared {
    const review = reviewLine(position, line ?? perfectLineBeside(position, ours));
    return { review, ...compareLines(position, ours, review) };
  },

  forks: (input: At & { crossroads: readonly Crossroads[]; most: number }): Fork[] =>
    weighForks(input.position, input.crossroads, input.most),

  story: (replay: Replay): Moment[] => storyOf(replay, appraiserOf(replay)),
};

export type Jobs = typeof jobs;
export type ReviewWorker = Runner<Jobs>;

/** Runs a job on the calling thread. */
export function runJob(job: keyof Jobs, input: unknown): unknown {
  return jobs[job](input as never);
}
