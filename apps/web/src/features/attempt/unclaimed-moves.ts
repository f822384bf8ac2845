import { LIMITS } from '@under-par/protocol';

import { GameSocket } from '@/features/live/game-socket';
import { browserTransport } from '@/features/live/transport';

import { lostMoves, saveOutbox, unclaimedOutboxes } from './outbox';
import type { AttemptChannel, Outbox } from './remote-attempt';

/** Delivers what an earlier page left unsent, however long the connection stays down. */
export function deliverUnclaimed(): Promise<void> {
  const socket = new GameSocket(browserTransport);
  return socket.close(sendUnclaimed((input) => socket.act(input)));
}

/** Sends each unclaimed outbox in batches. A table in another tab may too; a repeat does no harm. */
export async function sendUnclaimed(send: AttemptChannel['send']): Promise<void> {
  for (let outbox of unclaimedOutboxes()) {
    while (outbox.sent) {
      const { attemptId, seq, sent, queued } = outbox;
      const answer = await send({ attemptId, seq, actions: sent });
      // Leave the outbox alone if a table has meanwhile claimed it or added to it.
      if (!unclaimedOutboxes().some((kept) => isSame(kept, outbox))) break;
      if (!answer.ok && answer.attempt) lostMoves.set(answer.attempt.final ? 'late' : 'overtaken');
      const rest = answer.ok ? queued : '';
      outbox = {
        attemptId,
        seq: seq + sent.length,
        sent: rest.slice(0, LIMITS.actionsInBatch),
        queued: rest.slice(LIMITS.actionsInBatch),
      };
      saveOutbox(outbox);
    }
  }
}

function isSame(a: Outbox, b: Outbox): boolean {
  return a.attemptId === b.attemptId && a.seq === b.seq && a.sent + a.queued === b.sent + b.queued;
}
