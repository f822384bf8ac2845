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

interface Sight extends Pick<DealView, 'columns' | 'pile'> {
  readonly rules: Rules;
  readonly seen: readonly Card[];
  readonly line: string;
}

const LONGEST_RETREAT = 12;

/** Plays as a hasty person does: any card that fits, else a draw, and some undos when stuck. */
export class Hand {
  #position: Position;
  #retreat = 0;

  /** One that does not clear stops a card short, so that its race lasts. */
  constructor(
    sight: Sight,
    private readonly clears: boolean,
  ) {
    const start = startPosition(sight.rules, dealView(sight, sight.seen));
    this.#position = unwrap(playLine(start, sight.line));
  }

  get left(): number {
    return cardsLeft(this.#position);
  }

  choose(): Action {
    const moves = this.clears || this.left > 1 ? legalMoves(this.#position) : [];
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
}

function below(bound: number): number {
  return Math.floor(Math.random() * bound);
}
