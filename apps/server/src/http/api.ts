import {
  fastifyRequestHandler,
  fastifyTRPCPlugin,
  type FastifyTRPCPluginOptions,
} from '@trpc/server/adapters/fastify';
import { LIMITS, REPLAY_LIMITS } from '@under-par/protocol';
import type { FastifyInstance } from 'fastify';

import type { Door } from './door';
import { sendRefusal } from './refusal';
import { type AppRouter, appRouter } from './router';

/** Serves the procedures at /api/trpc. */
export async function api(
  app: FastifyInstance,
  { services, rateLimits, visitors, metrics }: Door,
): Promise<void> {
  app.addHook('onRequest', async (request, reply) => {
    void reply.header('cache-control', 'no-store');
    // tRPC also takes forms, which any site can post.
    const isJson = /^application\/json\b/i.test(request.headers['content-type'] ?? '');
    if (request.method === 'POST' && !isJson) {
      return sendRefusal(reply, 'not-json', 'send Content-Type: application/json');
    }
    return undefined;
  });

  const trpcOptions: FastifyTRPCPluginOptions<AppRouter>['trpcOptions'] = {
    router: appRouter,
    maxBatchSize: LIMITS.callsInBatch,
    async createContext({ req, res }) {
      const setCookies = (cookies: readonly string[]): void => {
        for (const cookie of cookies) {
          // The auth library goes by PUBLIC_URL alone.
          const lacksSecure = visitors.cameOverHttps(req.raw) && !/; Secure\b/.test(cookie);
          void res.header('set-cookie', lacksSecure ? `${cookie}; Secure` : cookie);
        }
      };
      const caller = await services.players.identify(req.headers.cookie, { renew: true });
      setCookies(caller?.cookies ?? []);
      return {
        services,
        rateLimits,
        metrics,
        address: visitors.addressOf(req.raw),
        caller,
        player: caller?.player ?? null,
        cookie: req.headers.cookie,
        setCookies,
      };
    },
    onError({ error, path, req }) {
      if (error.code === 'INTERNAL_SERVER_ERROR') {
        req.log.error({ err: error.cause ?? error, procedure: path }, 'a procedure failed');
      }
    },
  };
  await app.register(fastifyTRPCPlugin, { prefix: '/api/trpc', trpcOptions });

  // A whole game is the one thing that needs a larger body.
  const path = 'replay.share';
  app.post(`/api/trpc/${path}`, { bodyLimit: REPLAY_LIMITS.shareBodyBytes }, (req, res) =>
    fastifyRequestHandler({ ...trpcOptions, req, res, path }),
  );
}
