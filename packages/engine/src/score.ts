import { cardsLeft, type Position, stockLeft } from './position';

export const PAR = 0;

/** Cards left in the columns; once they are clear, minus the cards left in the stock. */
export function scoreOf(position: Position): number {
  const left = cardsLeft(position);
  // Subtracting from par keeps an empty stock from giving -0.
  return left > 0 ? left : PAR - stockLeft(position);
}

/** A finished score as golf prints it: `−3`, `E` or `+4`. */
export function formatScore(score: number): string {
  if (score === PAR) return 'E';
  return score < PAR ? `−${-score}` : `+${score}`;
}
