import type { Side } from '@under-par/solver/review';

import type { Compared } from '../analysis/jobs';

interface Verdict {
  readonly kind: 'same' | 'longer' | 'right' | 'equal' | 'bothWrong' | 'lessWrong';
  /** Whose move was the better. */
  readonly side?: Side;
}

/** Compares the two moves at which another line diverges from ours. */
export function verdictOf({ parting, review }: Compared, ourLine: string): Verdict {
  if (!parting) return { kind: review.line === ourLine ? 'same' : 'longer' };
  const { index, ours, theirs, right } = parting;
  if (right) return { kind: 'right', side: right };
  if (ours.best !== theirs.best) {
    return { kind: 'lessWrong', side: ours.best < theirs.best ? 'ours' : 'theirs' };
  }
  return { kind: theirs.best === review.best[index] ? 'equal' : 'bothWrong' };
}
