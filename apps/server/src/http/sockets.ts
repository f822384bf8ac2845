import type { Server as HttpServer } from 'node:http';

import { LIMITS, type RefusalCode } from '@under-par/protocol';
import { Server } from 'socket.io';

import { handleAttempts } from '../attempts/handlers';
import type { Environment } from '../environment';
import { handleRooms } from '../rooms/handlers';
import type { Services } from '../services';
import { playerChannel, sessionChannel, type SocketServer } from './channels';
import { Connection } from './connection';
import { isOwnOrigin } from './origin';
import type { RateLimits } from './rate-limits';

interface SocketParts {
  readonly server: HttpServer;
  readonly env: Environment;
  readonly services: Services;
  readonly rateLimits: RateLimits;
  readonly publicUrl: string | undefined;
  /** Leaves upgrades on other paths to another listener, as hot reload needs. */
  readonly sharesUpgrades: boolean;
}

export function createSocketServer(): SocketServer {
  return new Server({ serveClient: false });
}

/** Serves the socket events at /socket.io. */
export function attachSockets(io: SocketServer, parts: SocketParts): void {
  const { env, services, rateLimits } = parts;

  io.use((socket, next) => {
    services.players.identify(socket.handshake.headers.cookie, { renew: false }).then(
      (caller) => {
        socket.data.playerId = caller?.player.id ?? null;
        socket.data.sessionId = caller?.sessionId;
        next();
      },
      (error: unknown) => {
        env.log.error({ err: error }, 'could not identify a socket');
        next(new Error('server-error' satisfies RefusalCode));
      },
    );
  });

  io.on('connection', (socket) => {
    const connection = new Connection(socket, rateLimits, env.log);
    if (connection.playerId !== null) void socket.join(playerChannel(connection.playerId));
    if (socket.data.sessionId) void socket.join(sessionChannel(socket.data.sessionId));
    handleAttempts(connection, services.attempts);
    handleRooms(connection, services);
  });

  io.attach(parts.server, {
    maxHttpBufferSize: LIMITS.socketMessageBytes,
    destroyUpgrade: !parts.sharesUpgrades,
    // By default a dead link goes unnoticed for 45 s, which is much of a race.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest(request, decide) {
      const refuse = (code: RefusalCode): void => decide(code, false);
      if (!isOwnOrigin(request.headers, parts.publicUrl)) {
        refuse('foreign-origin');
        return;
      }
      void rateLimits
        .allow('connections', request.socket.remoteAddress ?? '')
        .then((allowed) => (allowed ? decide(null, true) : refuse('rate-limited')));
    },
  });
}
