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
import { explainHint, type HintReason } from '@under-par/solver/coach';

import type { Runner } from '@/state/worker-runner';

import { type DealId, type Mode, rulesOf } from './deal-id';

export interface SoloDeal {
  readonly mode: Mode;
  /** Null for a board that the player entered. */
  readonly number: number | null;
  readonly deal: Deal;
  readonly perfect: number;
}

export interface Advice {
  /** None when no move can improve on the present score. */
  readonly move: Move | undefined;
  readonly reason: HintReason | undefined;
  /** The best score that can still be reached. */
  readonly best: number;
  /**
   * In a lost position, how many moves were played before the losing one. Undefined if the deal
   * never could be won.
   */
  readonly winnableMoves: number | undefined;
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

  given({ mode, deal }: Pick<SoloDeal, 'mode' | 'deal'>): SoloDeal {
    return { mode, number: null, deal, perfect: solve(startPosition(rulesOf(mode), deal)).perfect };
  },

  /** The deal numbered `from` or, if `checked`, the first from there that can finish under par. */
  firstFrom({ mode, from, checked }: { mode: Mode; from: number; checked: boolean }): SoloDeal {
    for (let number = from; ; number++) {
      const found = numbered({ mode, number });
      if (!checked || found.perfect < PAR) return found;
    }
  },

  advise(position: Position<Deal>): Advice {
    const { move, best } = hint(position);
    const winnableMoves = best > PAR ? lastWinnable(position) : undefined;
    return { move, reason: move && explainHint(position, move), best, winnableMoves };
  },

  bestLine(position: Position<Deal>): string {
    return solve(position).line;
  },
};

export type Jobs = typeof jobs;
export type Job = keyof Jobs;
export type JobInput<Name extends Job> = Parameters<Jobs[Name]>[0];
export type Solver = Runner<Jobs>;

/** Runs a job on the calling thread. */
export function runJob<Name extends Job>(job: Name, input: JobInput<Name>): ReturnType<Jobs[Name]> {
  return (jobs[job] as (input: JobInput<Name>) => ReturnType<Jobs[Name]>)(input);
}
