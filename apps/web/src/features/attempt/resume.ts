import type { AttemptView } from '@under-par/protocol';

import type { Line } from './line';
import { keepOutbox, recallOutbox, sendStrays } from './outbox';
import { RemoteAttempt } from './remote-attempt';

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
  const link = { send: line.act.bind(line), isUp: line.isUp.bind(line), keep: keepOutbox };
  const attempt = new RemoteAttempt(view, link, recallOutbox(view.id));
  void sendStrays(link.send);
  return attempt;
}
