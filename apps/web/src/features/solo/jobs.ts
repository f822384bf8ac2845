// The solver's work for solo play. It runs in a worker, so everything here is plain data.
import {
  type Deal,
  isLevel,
  type Move,
  PAR,
  type Position,
  startPosition,
} from '@under-par/engine';
import { hint, lastWinnable, numberedDeal, pysolDeal, solve } from '@under-par/solver';

import type { DealId, Mode } from './deal-id';

export interface SoloDeal extends DealId {
  readonly deal: Deal;
  readonly perfect: number;
}

export interface Advice {
  /** None when no move can improve on the present score. */
  readonly move: Move | undefined;
  /** The best score that can still be reached. */
  readonly best: number;
  /** In a lost position, how much of the line was sound. None if the deal never could be won. */
  readonly soundMoves: number | undefined;
}

function numbered({ mode, number }: DealId): SoloDeal {
  if (isLevel(mode)) {
    const { deal, perfect } = numberedDeal(mode, number);
    return { mode, number, deal, perfect };
  }
  const deal = pysolDeal(BigInt(number));
  return { mode, number, deal, perfect: solve(startPosition(mode, deal)).perfect };
}

const jobs = {
  numbered,

  /** The deal at a number or, if only checked ones will do, the next that can be won under par. */
  firstFrom({ mode, from, checked }: { mode: Mode; from: number; checked: boolean }): SoloDeal {
    for (let number = from; ; number++) {
      const found = numbered({ mode, number });
      if (!checked || found.perfect < PAR) return found;
    }
  },

  advise(position: Position<Deal>): Advice {
    const { move, best } = hint(position);
    return { move, best, soundMoves: best > PAR ? lastWinnable(position) : undefined };
  },

  bestLine(position: Position<Deal>): string {
    return solve(position).line;
  },
};

export type Job = keyof typeof jobs;
export type JobInput<Name extends Job> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends Job> = ReturnType<(typeof jobs)[Name]>;

/** Runs a job somewhere. It rejects if that place has failed. */
export type Runner = <Name extends Job>(
  job: Name,
  input: JobInput<Name>,
) => Promise<JobOutput<Name>>;

/** Runs a job on the calling thread. */
export function runJob<Name extends Job>(job: Name, input: JobInput<Name>): JobOutput<Name> {
  return (jobs[job] as (input: JobInput<Name>) => JobOutput<Name>)(input);
}
