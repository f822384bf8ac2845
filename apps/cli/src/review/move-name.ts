import { type Deal, DRAW, type Move, type Position } from '@under-par/engine';
import { cardOf } from '@under-par/engine/replay';

export function moveName(position: Position<Deal>, move: Move): string {
  return move === DRAW ? 'a draw' : `${cardOf(position, move) ?? ''} from column ${move}`;
}
