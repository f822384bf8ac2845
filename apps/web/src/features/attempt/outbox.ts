import { LIMITS } from '@under-par/protocol';
import * as v from 'valibot';

import { Saved, sessionShelf } from '@/state/saved';

import type { Link, Outbox } from './remote-attempt';

const actions = v.pipe(v.string(), v.regex(/^[1-7du]*$/));
const outbox = v.object({ attemptId: v.string(), seq: v.number(), sent: actions, queued: actions });

/** There can be several, because a player may go on to the next hole while the line is down. */
const saved = new Saved<Outbox[]>(sessionShelf, 'under-par.outbox', 1, v.array(outbox));

/** The attempts that have had a table since the page was loaded, and so send their own. */
const recalled = new Set<string>();

/** Keeps an attempt's unconfirmed actions in this tab, so that a reload loses none. */
export function keepOutbox(kept: Outbox): void {
  const others = saved.read()?.filter(({ attemptId }) => attemptId !== kept.attemptId) ?? [];
  saved.write(kept.sent === '' ? others : [...others, kept]);
}

export function recallOutbox(attemptId: string): Outbox | undefined {
  recalled.add(attemptId);
  return saved.read()?.find((kept) => kept.attemptId === attemptId);
}

/** Sends what a reload left of attempts that are no longer on the table. A repeat does no harm. */
export async function sendStrays(send: Link['send']): Promise<void> {
  for (const stray of saved.read() ?? []) {
    const { attemptId } = stray;
    let { seq, sent, queued } = stray;
    while (sent && !recalled.has(attemptId) && (await send({ attemptId, seq, actions: sent })).ok) {
      seq += sent.length;
      [sent, queued] = [
        queued.slice(0, LIMITS.actionsInBatch),
        queued.slice(LIMITS.actionsInBatch),
      ];
    }
    if (!recalled.has(attemptId)) keepOutbox({ ...stray, sent: '' });
  }
}
