import {
  fastifyRequestHandler,
  fastifyTRPCPlugin,
  type FastifyTRPCPluginOptions,
} from '@trpc/server/adapters/fastify';
import { LIMITS, type RefusalCode, REPLAY_LIMITS } from '@under-par/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';

import type { TransportContext } from '../platform/http/app';
import type { Health } from '../platform/http/health';
import { isTextTooDeep, TOO_DEEP } from '../platform/http/nesting';
import { RateRefusal, sendRefusal } from '../platform/http/refusal';
import type { Services } from '../services';
import { sendLongAnswers, standInFor } from './long-answers';
import { appRouter, type AppRouter } from './router';

/** These procedures upload whole games, so they need more than the usual body limit. */
const LARGER_BODIES = {
  'replay.share': REPLAY_LIMITS.shareBodyBytes,
  'solo.save': LIMITS.soloBodyBytes,
};

/** Serves the procedures at /api/trpc. */
export async function api(
  app: FastifyInstance,
  { rateLimits, addresses, metrics }: TransportContext,
  services: Services,
  health: Health,
): Promise<void> {
  app.addHook('onRequest', async (request, reply) => {
    void reply.header('cache-control', 'no-store');
    const refusal = earlyRefusal(request);
    return refusal && sendRefusal(reply, ...refusal);
  });

  // tRPC does the parsing, so bodies are left as text.
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, done) =>
    done(null, text),
  );
  app.addHook<{ Querystring: { input?: unknown } }>(
    'preHandler',
    async ({ body, query }, reply) => {
      const texts = [body, query.input].flat().filter((text) => typeof text === 'string');
      return texts.some(isTextTooDeep) ? sendRefusal(reply, 'too-large', TOO_DEEP) : undefined;
    },
  );

  sendLongAnswers(app);

  const trpcOptions: FastifyTRPCPluginOptions<AppRouter>['trpcOptions'] = {
    router: appRouter,
    maxBatchSize: LIMITS.callsInBatch,
    async createContext({ req, res }) {
      const setCookies = (cookies: readonly string[]): void => {
        for (const cookie of cookies) {
          // The auth library sets Secure only from PUBLIC_URL, and misses HTTPS at a proxy.
          const lacksSecure = addresses.cameOverHttps(req.raw) && !/; Secure\b/.test(cookie);
          void res.header('set-cookie', lacksSecure ? `${cookie}; Secure` : cookie);
        }
      };
      const caller = await services.sessions.identify(req.headers.cookie, { renew: true });
      setCookies(caller?.cookies ?? []);
      return {
        services,
        rateLimits,
        metrics,
        health,
        address: addresses.addressOf(req.raw),
        caller,
        player: caller?.player ?? null,
        viewerId: caller?.player.id ?? null,
        bodyBytes: typeof req.body === 'string' ? req.body.length : 0,
        cookie: req.headers.cookie,
        setCookies,
        longAnswer: (text) => standInFor(req, text),
      };
    },
    responseMeta({ errors }) {
      const waits = errors.flatMap((error) => (error instanceof RateRefusal ? error.seconds : []));
      return waits.length > 0 ? { headers: { 'retry-after': String(Math.max(...waits)) } } : {};
    },
    onError({ error, path, req }) {
      // A stop aborts the work that a request was waiting for, which is no fault.
      if (error.code === 'INTERNAL_SERVER_ERROR' && error.cause?.name !== 'AbortError') {
        req.log.error({ err: error.cause ?? error, procedure: path }, 'a procedure failed');
      }
    },
  };
  await app.register(fastifyTRPCPlugin, { prefix: '/api/trpc', trpcOptions });

  for (const [path, bodyLimit] of Object.entries(LARGER_BODIES)) {
    app.post(`/api/trpc/${path}`, { bodyLimit }, (req, res) =>
      fastifyRequestHandler({ ...trpcOptions, req, res, path }),
    );
  }
}

/** Requests that tRPC would wrongly accept, or would refuse without naming the limit. */
function earlyRefusal({
  method,
  headers,
  params,
}: FastifyRequest): [RefusalCode, string] | undefined {
  // Any site can make a browser post a form here, but not JSON.
  if (method === 'POST' && !/^application\/json\b/i.test(headers['content-type'] ?? '')) {
    return ['not-json', 'send Content-Type: application/json'];
  }
  if (headers['trpc-accept'] !== undefined || headers.accept?.includes('application/jsonl')) {
    return ['bad-input', 'a streamed answer cannot set cookies: use httpLink or httpBatchLink'];
  }
  const { path = '' } = params as { path?: string };
  if (path.split(',').length > LIMITS.callsInBatch) {
    return ['too-large', `a batch may have ${LIMITS.callsInBatch} calls`];
  }
  return undefined;
}
