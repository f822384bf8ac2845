// Listening on a port, and the addresses at which a browser reaches it.
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import { StartError } from '../start-error';
import { addListeners } from './extra-listeners';
import { LIVENESS_PATH } from './health';

export interface Port {
  readonly server: Server;
  readonly number: number;
  /** Passes requests to the listener from now on. Until then they get a "starting" page. */
  serve(listener: RequestListener): void;
  /** Stops listening, and gives requests under way a moment to finish. */
  close(): Promise<void>;
}

const GRACE_MS = 2000;
/** Above the idle timeout of common proxies, so they never reuse a connection that we closed. */
const KEEP_ALIVE_MS = 72_000;
/** How long a request may take to arrive. Node's default is five minutes. */
const REQUEST_MS = 60_000;

const answerStarting: RequestListener = (request, response) => {
  const status = request.url === LIVENESS_PATH ? 200 : 503;
  response.writeHead(status, { 'content-type': 'text/plain', 'retry-after': '1', refresh: '1' });
  response.end('Under Par is starting.\n');
};

/**
 * Call it before anything slow starts, so that a busy port is reported at once. Errors name the
 * settings `${prefix}PORT` and `${prefix}HOST`.
 */
export async function listen(
  host: string,
  port: number,
  { prefix = '', extraListeners = 0 } = {},
): Promise<Port> {
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS },
    answerStarting,
  );
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    throw listenError(cause, { host, port, prefix });
  });
  const listeners = [server, ...(await addListeners(server, extraListeners))];
  return {
    server,
    number: (server.address() as AddressInfo).port,
    serve(listener) {
      server.off('request', answerStarting).on('request', listener);
    },
    async close() {
      if (!server.listening) return;
      // Wait only so long: a WebSocket whose client has vanished would never close.
      const closed = Promise.all(listeners.map((listener) => once(listener.close(), 'close')));
      await Promise.race([closed, sleep(GRACE_MS, null, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

function listenError(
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

type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|wg|zt|vEthernet)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** The address that friends on the local network most likely reach this machine by. */
export function lanAddress(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address }) => ({
        address,
        penalty: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1),
      })),
  );
  return candidates.sort((a, b) => a.penalty - b.penalty)[0]?.address;
}

/** Where a browser finds a server that listens on this host. */
export function httpOrigin(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
