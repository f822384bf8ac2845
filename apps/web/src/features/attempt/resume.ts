import type { AttemptView } from '@under-par/protocol';

import type { Line } from './line';
import { keepOutbox, lostMoves, recallOutbox } from './outbox';
import { type Link, RemoteAttempt } from './remote-attempt';

/** The table's attempt once the server has told of its own: the same one brought up to date, or a new one. */
export function resume(
  held: RemoteAttempt | undefined,
  view: AttemptView | null,
  line: Line,
): RemoteAttempt | undefined {
  if (!view) return undefined;
  if (held?.id === view.id) {
    held.adopt(view);
    return held;
  }
  const link: Link = {
    send: (input) => line.act(input),
    isUp: () => line.isUp(),
    keep: keepOutbox,
    lose: (loss) => lostMoves.set(loss),
  };
  return new RemoteAttempt(view, link, recallOutbox(view.id));
}
