import { cardsLeft, PAR, play, startPosition, undo, unwrap } from '@under-par/engine';
import { moveAt, type Replay, wholeTrack } from '@under-par/engine/replay';

import type { Appraiser } from './appraiser';

/** How a racer stood from some time on. */
export interface Moment {
  readonly timeMs: number;
  /** How many actions they had taken. */
  readonly step: number;
  readonly left: number;
  /** Whether they were on a line that could no longer clear the table. */
  readonly lost: boolean;
}

/** A racer's start, and each change in their cards left or in whether they could still win. */
export function storyOf(replay: Replay, appraiser: Appraiser): Moment[] {
  const moments: Moment[] = [];
  let position = startPosition(replay.rules, replay.deal);
  /** The length at which the present line was lost. Nothing beyond it needs solving. */
  let lostAt = Infinity;
  for (const [step, timeMs] of wholeTrack(replay).times.entries()) {
    const move = moveAt(replay.actions, step - 1);
    if (step > 0) position = unwrap(move ? play(position, move) : undo(position));
    const { length } = position.line;
    if (length < lostAt) lostAt = appraiser.best(position) > PAR ? length : Infinity;
    const moment = { timeMs, step, left: cardsLeft(position), lost: length >= lostAt };
    const last = moments.at(-1);
    if (moment.left !== last?.left || moment.lost !== last.lost) moments.push(moment);
  }
  return moments;
}
