import * as z from 'zod/mini';

import { Saved, sessionShelf } from '@/state/saved';

import type { Outbox } from './remote-attempt';

const actions = z.string().check(z.regex(/^[1-7du]*$/));

/** This tab's unconfirmed actions, so that a reload loses none. */
export const savedOutbox = new Saved<Outbox>(
  sessionShelf,
  'under-par.outbox',
  1,
  z.object({ attemptId: z.string(), seq: z.int(), sent: actions, queued: actions }),
);
