import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

import { StartError } from '../start-error';
import { LIVENESS_PATH } from './health';

export interface Port {
  readonly server: Server;
  readonly number: number;
  /** Hands requests, which until now were told to wait, to the app. */
  open(listener: RequestListener): void;
  /** Stops listening, and gives requests under way a moment to finish. */
  close(): Promise<void>;
}

const GRACE_MS = 2000;
/** Above the idle time of common proxies, so that they never reuse a link that we have closed. */
const KEEP_ALIVE_MS = 72_000;
/** For a request to arrive whole. Node would wait five minutes. */
const REQUEST_MS = 60_000;

const answerStarting: RequestListener = (request, response) => {
  const status = request.url === LIVENESS_PATH ? 200 : 503;
  response.writeHead(status, { 'content-type': 'text/plain', 'retry-after': '1', refresh: '1' });
  response.end('Under Par is starting.\n');
};

/**
 * Takes the port before anything slow starts, so that a busy one is reported at once.
 * `prefix` begins the names of the settings that chose it.
 */
export async function takePort(host: string, port: number, prefix = ''): Promise<Port> {
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS },
    answerStarting,
  );
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    throw explain(cause, { host, port, prefix });
  });
  return {
    server,
    number: (server.address() as AddressInfo).port,
    open(listener) {
      server.off('request', answerStarting).on('request', listener);
    },
    async close() {
      if (!server.listening) return;
      // An upgraded socket whose other end is gone would otherwise hold the stop up.
      await Promise.race([once(server.close(), 'close'), sleep(GRACE_MS, null, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

function explain(
  cause: unknown,
  wanted: { host: string; port: number; prefix: string },
): StartError {
  const { host, port, prefix } = wanted;
  const PORT = `${prefix}PORT`;
  switch ((cause as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new StartError(`${PORT} ${port} is already in use: stop what has it, or set ${PORT}`);
    case 'EACCES':
      return new StartError(`${PORT} ${port} needs more rights than this user has: set ${PORT}`);
    default:
      return new StartError(`${prefix}HOST ${host} is not an address of this machine`, cause);
  }
}
