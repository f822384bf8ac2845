import type { Server } from 'node:http';

import { LIMITS } from '@under-par/protocol';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  LogController,
} from 'fastify';

import { DATA_POLICY } from './content-policy';
import type { Door } from './door';
import { type Health, serveHealth } from './health';
import { isOwnOrigin } from './origin';
import { servePages, type WebApp } from './pages';
import { sendRefusal } from './refusal';

interface AppParts {
  readonly server: Server;
  readonly health: Health;
  /** Adds the API's routes. */
  readonly api: (app: FastifyInstance) => Promise<void>;
  /** Without one, only the API is served. */
  readonly webApp: WebApp | undefined;
}

const HEADERS = {
  'content-security-policy': DATA_POLICY,
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** The front door: the API, the health checks, and the pages behind a proxy. */
export async function createApp(door: Door, parts: AppParts): Promise<FastifyInstance> {
  const { settings, log, visitors, metrics } = door;
  const loggerInstance: FastifyBaseLogger = log;
  const app = Fastify({
    serverFactory: () => parts.server,
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    // A batch names all its procedures in one path parameter.
    routerOptions: { maxParamLength: 5000 },
    frameworkErrors: (error, _request, reply) =>
      void sendRefusal(reply, 'bad-input', error.message),
  });

  app.addHook('onRequest', async (request, reply) => {
    void reply.headers(HEADERS);
    if (isOwnOrigin(request.headers, settings.publicUrl)) return undefined;
    return sendRefusal(reply, 'foreign-origin', 'Origin matches neither Host nor PUBLIC_URL');
  });
  app.addHook('onResponse', ({ log, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // A path can hold a room's code, which lets its reader in.
    const route = routeOptions.url ?? 'none';
    log.debug({ method, route, statusCode, ms: elapsedTime }, 'request');
    metrics?.requests.observe({ route, status: statusCode }, elapsedTime / 1000);
    done();
  });

  app.setNotFoundHandler((_request, reply) => sendRefusal(reply, 'unknown-request', 'not found'));
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode = 500 } = error;
    if (statusCode === 413) {
      return sendRefusal(
        reply,
        'too-large',
        `a body may have ${request.routeOptions.bodyLimit} bytes`,
      );
    }
    if (statusCode < 500) return sendRefusal(reply, 'bad-input', error.message);
    request.log.error({ err: error }, 'a request failed');
    return sendRefusal(reply, 'server-error', 'server-error');
  });

  serveHealth(app, parts.health);
  await app.register(parts.api);
  if (parts.webApp) await servePages(app, parts.webApp, visitors);

  await app.ready();
  return app;
}
