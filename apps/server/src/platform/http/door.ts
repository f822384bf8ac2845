import type { Logger } from 'pino';

import type { Settings } from '../settings';
import type { Metrics } from './metrics';
import type { RateLimits } from './rate-limits';
import type { Visitors } from './visitors';

/** What both ways in, HTTP and sockets, are handed. */
export interface Door {
  readonly settings: Settings;
  readonly log: Logger;
  readonly visitors: Visitors;
  readonly rateLimits: RateLimits;
  /** Nothing is measured unless METRICS_PORT is set. */
  readonly metrics: Metrics | undefined;
}
