import { type Rules, startPosition } from '@under-par/engine';
import {
  attemptOf,
  bestTrack,
  movesWithForesight,
  positionAt,
  type Replay,
} from '@under-par/engine/replay';
import { type CostlyMove, judgeLuck, type Luck, reviewLine } from '@under-par/solver/review';

export interface Findings {
  readonly rules: Rules;
  readonly score: number;
  readonly line: string;
  readonly best: readonly number[];
  readonly movesWithForesight: number;
  readonly costly: readonly (CostlyMove & { readonly luck: Luck })[];
}

/** All that the review page finds about a replay's best line. */
export function findingsOf(replay: Replay): Findings {
  const track = bestTrack(replay);
  const { line, best, costly } = reviewLine(
    startPosition(replay.rules, replay.deal),
    track.actions,
  );
  return {
    rules: replay.rules,
    score: attemptOf(replay).best.score,
    line,
    best,
    movesWithForesight: movesWithForesight(track),
    costly: costly.map((costlyMove) => {
      const { index, move } = costlyMove;
      const position = positionAt(replay, line.slice(0, index));
      return { ...costlyMove, luck: judgeLuck(position, move, track.seen[index] ?? 0) };
    }),
  };
}
