import type { Random } from '@under-par/engine';
import type { Logger } from 'pino';

import type { Announcer } from './announcer';
import type { Clock } from './clock';
import type { Database } from './db/database';

/** The outside world, as every service is handed it. */
export interface Environment {
  readonly db: Database;
  readonly clock: Clock;
  readonly random: Random;
  readonly announcer: Announcer;
  readonly log: Logger;
}
