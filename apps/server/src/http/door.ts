import type { Environment } from '../environment';
import type { Metrics } from '../metrics/metrics';
import type { Services } from '../services';
import type { Settings } from '../settings';
import type { RateLimits } from './rate-limits';
import type { Visitors } from './visitors';

/** What both ways in, HTTP and sockets, are handed. */
export interface Door {
  readonly settings: Settings;
  readonly env: Environment;
  readonly services: Services;
  readonly visitors: Visitors;
  readonly rateLimits: RateLimits;
  /** Nothing is measured unless METRICS_PORT is set. */
  readonly metrics: Metrics | undefined;
}
