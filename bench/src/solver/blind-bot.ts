import {
  DRAW,
  isCleared,
  legalMoves,
  play,
  playLine,
  type Position,
  type Random,
  stockLeft,
  unwrap,
} from '@under-par/engine';

/** Whether it wins by always playing the longest run, with no undo and no look at the stock. */
export function blindBotWins(start: Position, random: Random): boolean {
  const position = unwrap(playLine(start, longestRun(start, random)));
  if (isCleared(position)) return true;
  return stockLeft(position) > 0 && blindBotWins(unwrap(play(position, DRAW)), random);
}

/** Any of equal runs. Taking the leftmost, as the grader does, would win every easy deal. */
function longestRun(position: Position, random: Random): string {
  const runs = legalMoves(position)
    .filter((move) => move !== DRAW)
    .map((move) => move + longestRun(unwrap(play(position, move)), random));
  const most = Math.max(...runs.map((run) => run.length));
  const longest = runs.filter((run) => run.length === most);
  return longest[random(Math.max(1, longest.length))] ?? '';
}
