import { makeBoard, ok, refuse, type Result } from '@under-par/engine';
import type { ReplayView } from '@under-par/protocol';

import { findAttempt, readLog } from '../attempts/store';
import type { Environment } from '../environment';
import type { Races } from '../races/service';

export class Replays {
  constructor(
    private readonly env: Environment,
    private readonly races: Races,
  ) {}

  /** A replay shows the whole deal, so it opens only when its race has ended for everyone. */
  async get(id: string): Promise<Result<ReplayView, 'unknown-replay' | 'replay-closed'>> {
    const { db, clock } = this.env;
    const found = await findAttempt(db, id);
    if (!found) return refuse('unknown-replay');
    if (!(await this.races.get(found.raceId, clock.now())).settledAt)
      return refuse('replay-closed');
    // An action may have landed between the first read and the end of the race.
    const { position, best, seq } = ((await findAttempt(db, id)) ?? found).state;
    return ok({
      rules: position.rules,
      board: makeBoard(position.deal),
      line: best.line,
      actions: await readLog(db, id, 0, seq),
      score: best.score,
    });
  }
}
