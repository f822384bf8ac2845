import {
  DRAW,
  isCleared,
  legalMoves,
  play,
  playLine,
  type Position,
  stockLeft,
  unwrap,
} from '@under-par/engine';

/** Whether it wins by always playing the longest run, with no undo and no look at the stock. */
export function blindBotWins(start: Position): boolean {
  const position = unwrap(playLine(start, longestRun(start)));
  if (isCleared(position)) return true;
  return stockLeft(position) > 0 && blindBotWins(unwrap(play(position, DRAW)));
}

/** Of equal runs, the one that starts furthest left. */
function longestRun(position: Position): string {
  return legalMoves(position)
    .filter((move) => move !== DRAW)
    .map((move) => move + longestRun(unwrap(play(position, move))))
    .reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}
