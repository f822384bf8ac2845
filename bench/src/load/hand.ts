import {
  type Action,
  type Card,
  cardsLeft,
  type DealView,
  dealView,
  legalMoves,
  DRAW,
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

interface Sight extends Pick<DealView, 'columns' | 'pile'> {
  readonly rules: Rules;
  readonly seen: readonly Card[];
  readonly line: string;
}

/**
 * A hasty player takes any card that fits, else draws, and undoes some moves when stuck. A staller
 * does too, but stops a card short, so that the race lasts. A scout looks through the stock, goes
 * back, and plays a perfect line.
 */
export type Style = 'hasty' | 'staller' | 'scout';

const LONGEST_RETREAT = 12;

/** Chooses one racer's actions in one race. */
export class Hand {
  #position: Position;
  #retreat = 0;
  #plan: string | undefined;

  constructor(
    sight: Sight,
    private readonly style: Style,
  ) {
    const start = startPosition(sight.rules, dealView(sight, sight.seen));
    this.#position = unwrap(playLine(start, sight.line));
  }

  get left(): number {
    return cardsLeft(this.#position);
  }

  choose(): Action {
    if (this.style === 'scout') return this.#scout();
    const moves = this.style === 'hasty' || this.left > 1 ? legalMoves(this.#position) : [];
    if (moves.length === 0) this.#retreat = 1 + below(LONGEST_RETREAT);
    if (this.#retreat > 0) return UNDO;
    const plays = moves.filter((move) => move !== DRAW);
    return plays[below(plays.length)] ?? DRAW;
  }

  /** Follows an action that the server has taken. A draw may have shown a new card. */
  took(action: Action, seen: readonly Card[]): void {
    if (action === UNDO) {
      this.#retreat--;
      this.#position = unwrap(undo(this.#position));
      return;
    }
    const { deal } = this.#position;
    const known = { ...this.#position, deal: action === DRAW ? dealView(deal, seen) : deal };
    this.#position = unwrap(play(known, action));
  }

  #scout(): Action {
    const { rules, deal, line } = this.#position;
    const stock = deal.stock.filter((card) => card !== null);
    if (stock.length < deal.stock.length) return DRAW;
    this.#plan ??= solve(startPosition(rules, { ...deal, stock })).line;
    return this.#plan.startsWith(line) ? (this.#plan.charAt(line.length) as Action) : UNDO;
  }
}

function below(bound: number): number {
  return Math.floor(Math.random() * bound);
}
