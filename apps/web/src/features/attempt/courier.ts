import { LIMITS } from '@under-par/protocol';

import { Line } from './line';
import { keepOutbox, lostMoves, strayOutboxes } from './outbox';
import type { Link, Outbox } from './remote-attempt';

/** Delivers what an earlier page left unsent, however long the link stays down. */
export function deliverStrays(): Promise<void> {
  const line = new Line(undefined);
  return line.close(sendStrays((input) => line.act(input)));
}

/** A table in another tab may be sending the same actions. A repeat does no harm. */
export async function sendStrays(send: Link['send']): Promise<void> {
  for (let stray of strayOutboxes()) {
    while (stray.sent) {
      const { attemptId, seq, sent, queued } = stray;
      const answer = await send({ attemptId, seq, actions: sent });
      // What a table has taken over, or has added to, is no longer this page's to change.
      if (!strayOutboxes().some((kept) => isSame(kept, stray))) break;
      if (!answer.ok && answer.attempt) lostMoves.set(answer.attempt.final ? 'late' : 'overtaken');
      const rest = answer.ok ? queued : '';
      stray = {
        attemptId,
        seq: seq + sent.length,
        sent: rest.slice(0, LIMITS.actionsInBatch),
        queued: rest.slice(LIMITS.actionsInBatch),
      };
      keepOutbox(stray);
    }
  }
}

function isSame(a: Outbox, b: Outbox): boolean {
  return a.attemptId === b.attemptId && a.seq === b.seq && a.sent + a.queued === b.sent + b.queued;
}
