import { act, type Attempt, startAttempt } from '../attempt';
import { type Card, rankIndex } from '../card';
import type { Deal } from '../deal';
import { DRAW, isMove, type Move } from '../move';
import { exposedCard, playLine, type Position, startPosition, topCard } from '../position';
import { unwrap } from '../result';
import type { Rules } from '../rules';

/** The longest log that a replay may have. */
export const MAX_REPLAY_ACTIONS = 20_000;

/** An attempt's whole log, with every card of its deal. */
export interface Replay {
  readonly rules: Rules;
  readonly deal: Deal;
  readonly actions: string;
  /** For each action, the milliseconds from the start. A file may leave them out. */
  readonly times?: readonly number[] | undefined;
  /** How many actions came before the solver's first help, if there was any. */
  readonly helpedAt?: number | undefined;
}

type Game = Pick<Replay, 'rules' | 'deal'>;

/** The attempt after a replay's log, ignoring its times. */
export function attemptOf({ rules, deal, actions }: Replay): Attempt<Deal> {
  return unwrap(act(startAttempt(rules, deal), actions, 0));
}

/** The position after a line that is known to be legal. */
export function positionAt({ rules, deal }: Game, line: string): Position<Deal> {
  return unwrap(playLine(startPosition(rules, deal), line));
}

/** The card that a move would put on the pile. */
export function cardOf(position: Position<Deal>, move: Move): Card | undefined {
  return move === DRAW ? position.deal.stock[position.drawn] : exposedCard(position, move);
}

export function moveAt(line: string, index: number): Move | undefined {
  const move = line.charAt(index);
  return isMove(move) ? move : undefined;
}

/** Equal for two positions of one deal exactly when the same moves are possible from both. */
export function positionKey(position: Position): number {
  const top = topCard(position);
  const heights = position.heights.reduce((key, height) => key * 8 + height, 0);
  return (heights * 32 + position.drawn) * 16 + (top === undefined ? 15 : rankIndex(top));
}
