import type { IncomingHttpHeaders, Server } from 'node:http';

import { LIMITS } from '@under-par/protocol';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  LogController,
} from 'fastify';
import type { Logger } from 'pino';

import type { Settings } from '../settings';
import type { ClientAddresses } from './client-addresses';
import { DATA_POLICY } from './content-policy';
import { type Health, serveHealth } from './health';
import type { Metrics } from './metrics';
import { servePages } from './pages';
import type { RateLimits } from './rate-limits';
import { sendRefusal } from './refusal';
import type { WebApp } from './web-app';

/** What the HTTP routes and the sockets both need in order to handle a client. */
export interface TransportContext {
  readonly settings: Settings;
  readonly log: Logger;
  readonly addresses: ClientAddresses;
  readonly rateLimits: RateLimits;
  /** Nothing is measured unless METRICS_PORT is set. */
  readonly metrics: Metrics | undefined;
}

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

/** The HTTP app: the API, the health checks, and the web app's pages and files. */
export async function createApp(
  context: TransportContext,
  parts: AppParts,
): Promise<FastifyInstance> {
  const { settings, log, metrics } = context;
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
    // Log the route, not the path: a path can hold a room's code, which is enough to join it.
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
  if (parts.webApp) await servePages(app, parts.webApp, context);

  await app.ready();
  return app;
}

/** Whether a request comes from one of our pages, or from a program, which sends no Origin. */
export function isOwnOrigin(
  { origin, host }: IncomingHttpHeaders,
  publicUrl: string | undefined,
): boolean {
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
