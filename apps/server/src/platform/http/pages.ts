import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

import proxy from '@fastify/http-proxy';
import { NONCE_HEADER, VISITOR_HEADER } from '@under-par/protocol';
import type { FastifyInstance } from 'fastify';

import { pagePolicy, WORKER_POLICY } from './content-policy';
import type { Visitors } from './visitors';

export interface WebApp {
  readonly url: string;
  readonly hotReload: boolean;
}

const POLICY_HEADER = 'content-security-policy';
const SCRIPT = /^\/(sw|_next\/static\/[^?]*)\.js(\?|$)/;

/** Passes whatever is not ours on to the web app. */
export async function servePages(
  app: FastifyInstance,
  { url, hotReload }: WebApp,
  visitors: Visitors,
): Promise<void> {
  await app.register(proxy, {
    upstream: url,
    httpMethods: ['GET', 'HEAD'],
    // The proxy logs each request at the info level.
    logLevel: 'warn',
    preHandler(request, reply, done) {
      const nonce = randomBytes(16).toString('base64');
      const policy = SCRIPT.test(request.url) ? WORKER_POLICY : pagePolicy(nonce, { hotReload });
      // Next marks its scripts with the nonce that it finds in the request's policy.
      Object.assign(request.headers, { [POLICY_HEADER]: policy, [NONCE_HEADER]: nonce });
      void reply.header(POLICY_HEADER, policy);
      done();
    },
    replyOptions: {
      rewriteRequestHeaders: (request, headers) => ({
        ...headers,
        host: request.headers.host,
        [VISITOR_HEADER]: visitors.ticketFor(request.raw as IncomingMessage),
      }),
    },
  });
}
