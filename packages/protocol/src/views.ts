import type { Card, Rules } from '@under-par/engine';

export interface PlayerView {
  readonly id: string;
  readonly name: string;
}

/** An attempt as its own player sees it. Nobody else is sent one. */
export interface AttemptView {
  readonly id: string;
  readonly rules: Rules;
  /** As dealt; the last card of each is exposed. */
  readonly columns: readonly (readonly Card[])[];
  /** The opening card. */
  readonly pile: Card;
  /** The stock cards drawn so far, undone or not. */
  readonly seen: readonly Card[];
  /** The current line, without undone moves. */
  readonly line: string;
  /** The number of actions in the log. */
  readonly seq: number;
  readonly score: number;
  readonly best: number;
  /** The line that first reached `best`. */
  readonly bestLine: string;
  /** Reaching this score makes the attempt final. */
  readonly goal: number;
  /** Without it `u` is refused, and the end of the line makes the attempt final. */
  readonly undo: boolean;
  /** Whether no draw has been undone. */
  readonly clean: boolean;
  readonly final: boolean;
}
