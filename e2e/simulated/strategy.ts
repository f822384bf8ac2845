import {
  type Action,
  type Card,
  cardsLeft,
  type DealView,
  dealView,
  legalMoves,
  DRAW,
  type Move,
  play,
  type Position,
  type Rules,
  startPosition,
  playLine,
  UNDO,
  undo,
  unwrap,
} from '@under-par/engine';
import { solve } from '@under-par/solver';

interface VisibleAttempt extends Pick<DealView, 'columns' | 'pile'> {
  readonly rules: Rules;
  readonly seen: readonly Card[];
  readonly line: string;
}

/**
 * `greedy` takes any card that fits, else draws, and undoes some moves when stuck. `endless` does
 * too, but never takes the last card, so that the race lasts. `perfect` draws the whole stock,
 * undoes that, and plays a perfect line. `longest` plays the leftmost longest run and never undoes,
 * which clears an easy deal.
 */
export type Style = 'greedy' | 'endless' | 'perfect' | 'longest';

const MOST_UNDOS = 12;

/** Chooses one racer's actions in one race. */
export class Strategy {
  #position: Position;
  #undosLeft = 0;
  #plan: string | undefined;

  constructor(
    attempt: VisibleAttempt,
    private readonly style: Style,
  ) {
    const start = startPosition(attempt.rules, dealView(attempt, attempt.seen));
    this.#position = unwrap(playLine(start, attempt.line));
  }

  get left(): number {
    return cardsLeft(this.#position);
  }

  get isOver(): boolean {
    return this.left === 0 || legalMoves(this.#position).length === 0;
  }

  choose(): Action {
    if (this.style === 'longest') return longestRun(this.#position)[0] ?? DRAW;
    if (this.style === 'perfect') return this.#choosePerfect();
    const moves = this.style === 'greedy' || this.left > 1 ? legalMoves(this.#position) : [];
    if (moves.length === 0) this.#undosLeft = 1 + below(MOST_UNDOS);
    if (this.#undosLeft > 0) return UNDO;
    const plays = moves.filter((move) => move !== DRAW);
    return plays[below(plays.length)] ?? DRAW;
  }

  /** Follows an action that the server has taken. A draw may have shown a new card. */
  took(action: Action, seen: readonly Card[]): void {
    if (action === UNDO) {
      this.#undosLeft--;
      this.#position = unwrap(undo(this.#position));
      return;
    }
    const { deal } = this.#position;
    const known = { ...this.#position, deal: action === DRAW ? dealView(deal, seen) : deal };
    this.#position = unwrap(play(known, action));
  }

  #choosePerfect(): Action {
    const { rules, deal, line } = this.#position;
    const stock = deal.stock.filter((card) => card !== null);
    if (stock.length < deal.stock.length) return DRAW;
    this.#plan ??= solve(startPosition(rules, { ...deal, stock })).line;
    return this.#plan.startsWith(line) ? (this.#plan.charAt(line.length) as Action) : UNDO;
  }
}

function longestRun(position: Position): Move[] {
  return legalMoves(position)
    .filter((move) => move !== DRAW)
    .map((move) => [move, ...longestRun(unwrap(play(position, move)))])
    .reduce((longest, run) => (run.length > longest.length ? run : longest), []);
}

function below(bound: number): number {
  return Math.floor(Math.random() * bound);
}
