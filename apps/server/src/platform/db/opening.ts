import type { Logger } from 'pino';

import type { Closers } from '../closers';

/** What opening a database takes, beside its place. */
export interface Opening {
  readonly closers: Closers;
  readonly log: Logger;
  readonly onCrash: (error: Error) => void;
}
