import type { Random } from '@under-par/engine';
import type { Logger } from 'pino';

import type { Clock } from '../platform/clock';
import type { Database } from '../platform/db/database';
import type { Announcer } from '../platform/sockets/announcer';

/** The outside world, as every service is handed it. */
export interface Environment {
  readonly db: Database;
  readonly clock: Clock;
  readonly random: Random;
  readonly announcer: Announcer;
  readonly log: Logger;
  /** What invitations begin with, if the server knows an address that friends can reach. */
  readonly inviteOrigin: string | undefined;
}
