import * as v from 'valibot';

import { localShelf, Saved, sessionShelf } from '@/state/saved';
import { Store } from '@/state/store';

import type { Loss, Outbox } from './remote-attempt';

const KEY = 'under-par.outbox';
const actions = v.pipe(v.string(), v.regex(/^[1-7du]*$/));

/** There can be several, because a player may go on to the next hole while the line is down. */
const outboxes = v.array(
  v.object({ attemptId: v.string(), seq: v.number(), sent: actions, queued: actions }),
);
const saved = new Saved<Outbox[]>(localShelf, KEY, 1, outboxes);
/** Where the first release kept them. */
const savedInTab = new Saved<Outbox[]>(sessionShelf, KEY, 1, outboxes);

/** The attempts that have had a table since the page was loaded, and so send their own. */
const recalled = new Set<string>();

/** Why moves that the table showed were last dropped, until the player has read so. */
export const lostMoves = new Store<Loss | undefined>(undefined);

/** Keeps an attempt's unconfirmed actions, so that neither a reload nor a closed tab loses any. */
export function keepOutbox(kept: Outbox): void {
  const others = readAll().filter(({ attemptId }) => attemptId !== kept.attemptId);
  saved.write(kept.sent === '' ? others : [...others, kept]);
}

export function recallOutbox(attemptId: string): Outbox | undefined {
  recalled.add(attemptId);
  return readAll().find((kept) => kept.attemptId === attemptId);
}

/** The outboxes that no table of this page looks after. */
export function strayOutboxes(): Outbox[] {
  return readAll().filter(({ attemptId }) => !recalled.has(attemptId));
}

function readAll(): Outbox[] {
  return saved.read() ?? savedInTab.read() ?? [];
}
