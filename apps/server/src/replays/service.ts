import { makeBoard, ok, refuse, type Result } from '@under-par/engine';
import type { ReplayView } from '@under-par/protocol';

import { openReplays } from '../attempts/access-store';
import { findAttempt, readLog } from '../attempts/store';
import type { Environment } from '../environment';

export class Replays {
  constructor(private readonly env: Environment) {}

  async get(
    id: string,
    playerId: string | null,
  ): Promise<Result<ReplayView, 'unknown-replay' | 'replay-closed'>> {
    const { db, clock } = this.env;
    const open = await openReplays(db, [id], { playerId, now: clock.now() });
    const found = await findAttempt(db, id);
    if (!found) return refuse('unknown-replay');
    if (!open.has(id)) return refuse('replay-closed');
    const { position, best, seq } = found.state;
    return ok({
      rules: position.rules,
      board: makeBoard(position.deal),
      line: best.line,
      actions: await readLog(db, id, 0, seq),
      score: best.score,
    });
  }
}
