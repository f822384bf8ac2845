import * as v from 'valibot';

import { Saved, sessionShelf } from '@/state/saved';

import type { Outbox } from './remote-attempt';

const actions = v.pipe(v.string(), v.regex(/^[1-7du]*$/));
const outbox = v.object({ attemptId: v.string(), seq: v.number(), sent: actions, queued: actions });

/** There can be several, because a player may go on to the next hole while the line is down. */
const saved = new Saved<Outbox[]>(sessionShelf, 'under-par.outbox', 1, v.array(outbox));

/** Keeps an attempt's unconfirmed actions in this tab, so that a reload loses none. */
export function keepOutbox(kept: Outbox): void {
  const others = saved.read()?.filter(({ attemptId }) => attemptId !== kept.attemptId) ?? [];
  saved.write(kept.sent === '' ? others : [...others, kept]);
}

export function recallOutbox(attemptId: string): Outbox | undefined {
  return saved.read()?.find((kept) => kept.attemptId === attemptId);
}
