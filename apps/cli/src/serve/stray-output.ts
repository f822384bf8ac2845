import { createInterface } from 'node:readline';
import { format } from 'node:util';

import type { Logger } from '@under-par/server';

/** Sends to the log all else that would reach standard error, so that each line there is JSON. */
export function logStrayOutput(log: Logger): void {
  // Node's own listener is what prints a warning.
  process.removeAllListeners('warning');
  process.on('warning', (warning) => log.warn({ err: warning }, warning.message));
  process.on('uncaughtException', (error) => {
    log.error({ err: error }, 'stopping after an error that nothing caught');
    process.exit(1);
  });
  for (const level of ['warn', 'error'] as const) {
    console[level] = (...parts: unknown[]) => log[level]({ from: 'console' }, format(...parts));
  }
  process.on('worker', ({ stderr }) => {
    stderr.unpipe(process.stderr);
    createInterface(stderr).on('line', (line) => log.warn({ from: 'worker' }, line));
  });
}
