import { DRAW, legalMoves } from '@under-par/engine';

import type { TableState } from '../table-state';

/** The least time in which a person can read the warning and decide. */
const READING_MS = 450;

/** Keeps a draw that cannot be taken back from being made by a slip. */
export class DrawGuard {
  /** The line at which a draw was last held back, and when. */
  #held: { readonly line: string; readonly at: number } | undefined;

  /**
   * What to do with a request to draw. Where no card fits it always goes, so fast play is not
   * slowed. Where one does, it takes a second request, after a pause.
   */
  judge({ position, drawing }: TableState, now: number): 'draw' | 'warn' | 'ignore' {
    // The last draw's card has yet to show, so nobody can have decided on another.
    if (!position || drawing) return 'ignore';
    const moves = legalMoves(position);
    if (moves.length < 2 || !moves.includes(DRAW)) return 'draw';
    const held = this.#held;
    const isConfirmed = held?.line === position.line && now - held.at >= READING_MS;
    this.#held = isConfirmed ? undefined : { line: position.line, at: now };
    return isConfirmed ? 'draw' : 'warn';
  }
}
