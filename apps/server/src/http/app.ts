import type { Server } from 'node:http';

import proxy from '@fastify/http-proxy';
import { LIMITS } from '@under-par/protocol';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  LogController,
} from 'fastify';

import { ping } from '../db/database';
import type { Environment } from '../environment';
import type { Services } from '../services';
import { api } from './api';
import { isOwnOrigin } from './origin';
import type { RateLimits } from './rate-limits';
import { sendRefusal } from './refusal';

interface AppParts {
  readonly server: Server;
  readonly env: Environment;
  readonly services: Services;
  readonly rateLimits: RateLimits;
  readonly publicUrl: string | undefined;
  /** Where the web app listens. Without one, only the API is served. */
  readonly pagesUrl: string | undefined;
}

const HEALTH_TIMEOUT_MS = 5000;

/** The front door: the API, the health check, and the pages behind a proxy. */
export async function createApp(parts: AppParts): Promise<FastifyInstance> {
  const { env, pagesUrl } = parts;
  const loggerInstance: FastifyBaseLogger = env.log;
  const app = Fastify({
    serverFactory: () => parts.server,
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    // A batch names all its procedures in one path parameter.
    routerOptions: { maxParamLength: 5000 },
  });

  app.addHook('onRequest', async (request, reply) => {
    void reply.headers({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
    if (isOwnOrigin(request.headers, parts.publicUrl)) return undefined;
    return sendRefusal(reply, 'foreign-origin', 'Origin matches neither Host nor PUBLIC_URL');
  });
  app.addHook('onResponse', ({ log, method, url }, { statusCode, elapsedTime }, done) => {
    log.debug({ method, path: url.split('?')[0], statusCode, ms: elapsedTime }, 'request');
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

  app.get('/healthz', async (_request, reply) => {
    const checks = [ping(env.db), pingPages(pagesUrl)];
    const [database, pages] = (await Promise.allSettled(checks)).map(
      ({ status }) => status === 'fulfilled',
    );
    return reply.status(database && pages ? 200 : 503).send({ database, pages });
  });

  await app.register(api, parts);

  if (pagesUrl !== undefined) {
    await app.register(proxy, {
      upstream: pagesUrl,
      httpMethods: ['GET', 'HEAD'],
      // The proxy logs each request at the info level.
      logLevel: 'warn',
      replyOptions: {
        rewriteRequestHeaders: (request, headers) => ({ ...headers, host: request.headers.host }),
      },
    });
  }

  await app.ready();
  return app;
}

async function pingPages(pagesUrl: string | undefined): Promise<void> {
  if (pagesUrl === undefined) return;
  const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
  const { ok, status } = await fetch(pagesUrl, { method: 'HEAD', signal });
  if (!ok) throw new Error(`The web app answered ${status}`);
}
