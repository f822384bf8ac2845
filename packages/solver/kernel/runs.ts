// Runs that stay inside a block. A row of sets holds where a run has just played each inner slot.
import { A, B, C, links } from './masks';
import { even, lowerA, lowerC, lowerEvenB, ODD, odd, union, write } from './sets';

/** Plays each inner slot in turn after every run that takes its card. Tells if any run is new. */
export function extend(runs: usize): bool {
  const a0 = even(runs + A);
  const a1 = odd(runs + A);
  const b0 = even(runs + B);
  const b1 = odd(runs + B);
  const c0 = even(runs + C);
  const c1 = odd(runs + C);
  const nextA0 = v128.or(a0, lowerA(afterInner(links(A), a0, b0, c0)));
  const nextA1 = v128.or(a1, lowerA(afterInner(links(A) + ODD, a1, b1, c1)));
  const nextB1 = v128.or(b1, lowerEvenB(afterInner(links(B), nextA0, b0, c0)));
  const nextB0 = v128.or(b0, afterInner(links(B) + ODD, nextA1, nextB1, c1));
  const nextC0 = v128.or(c0, lowerC(afterInner(links(C), nextA0, nextB0, c0)));
  const nextC1 = v128.or(c1, lowerC(afterInner(links(C) + ODD, nextA1, nextB1, c1)));
  write(runs + A, nextA0, nextA1);
  write(runs + B, nextB0, nextB1);
  write(runs + C, nextC0, nextC1);
  return v128.any_true(
    union(
      v128.or(v128.xor(a0, nextA0), v128.xor(a1, nextA1)),
      v128.or(v128.xor(b0, nextB0), v128.xor(b1, nextB1)),
      v128.or(v128.xor(c0, nextC0), v128.xor(c1, nextC1)),
    ),
  );
}

/** What a row of masks lets through of the runs that end on each inner slot. */
export function afterInner(row: usize, a: v128, b: v128, c: v128): v128 {
  return union(
    v128.and(a, v128.load(row, A)),
    v128.and(b, v128.load(row, B)),
    v128.and(c, v128.load(row, C)),
  );
}
