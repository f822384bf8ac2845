import * as v from 'valibot';

import { getLocalStorage, getSessionStorage, Saved } from '@/state/saved';
import { Store } from '@/state/store';

import type { Loss, Outbox } from './remote-attempt';

const KEY = 'under-par.outbox';
const actions = v.pipe(v.string(), v.regex(/^[1-7du]*$/));

/** There can be several, because a player may go on to the next hole while offline. */
const outboxes = v.array(
  v.object({ attemptId: v.string(), seq: v.number(), sent: actions, queued: actions }),
);
const saved = new Saved<Outbox[]>(getLocalStorage, KEY, 1, outboxes);
/** Where the first release kept them. */
const savedInTab = new Saved<Outbox[]>(getSessionStorage, KEY, 1, outboxes);

/** The attempts that have been on a table since the page was loaded. Each sends its own outbox. */
const claimed = new Set<string>();

/** Why moves that the table showed were last dropped, until the player dismisses the news. */
export const lostMoves = new Store<Loss | undefined>(undefined);

/** Saves an attempt's unconfirmed actions, so that neither a reload nor a closed tab loses any. */
export function saveOutbox(kept: Outbox): void {
  const others = readAll().filter(({ attemptId }) => attemptId !== kept.attemptId);
  saved.write(kept.sent === '' ? others : [...others, kept]);
}

/** The saved outbox of an attempt that is going on the table, and will send it from now on. */
export function claimOutbox(attemptId: string): Outbox | undefined {
  claimed.add(attemptId);
  return readAll().find((kept) => kept.attemptId === attemptId);
}

/** The outboxes that an earlier page left, and that no table of this page has claimed. */
export function unclaimedOutboxes(): Outbox[] {
  return readAll().filter(({ attemptId }) => !claimed.has(attemptId));
}

function readAll(): Outbox[] {
  return saved.read() ?? savedInTab.read() ?? [];
}
