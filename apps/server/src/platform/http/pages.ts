import { randomBytes } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import { connect } from 'node:net';

import proxy from '@fastify/http-proxy';
import { NONCE_HEADER, VISITOR_HEADER } from '@under-par/protocol';
import type { FastifyInstance } from 'fastify';

import type { ClientAddresses } from './client-addresses';
import { pagePolicy, WORKER_POLICY } from './content-policy';

export interface WebApp {
  readonly url: string;
  readonly hotReload: boolean;
}

const POLICY_HEADER = 'content-security-policy';
const SCRIPT = /^\/(sw|_next\/static\/[^?]*)\.js(\?|$)/;

/** Proxies every request that no other route takes to the web app, and sets its content policy. */
export async function servePages(
  app: FastifyInstance,
  { url, hotReload }: WebApp,
  addresses: ClientAddresses,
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
        [VISITOR_HEADER]: addresses.tokenFor(request.raw as IncomingMessage),
      }),
    },
  });
}

/** Pipes Next's development socket through. The proxy's own WebSocket mode breaks socket.io. */
export function pipeHotReload(server: Server, pagesUrl: string): void {
  const { hostname, port } = new URL(pagesUrl);
  server.on('upgrade', (request, client, head) => {
    if (!request.url?.startsWith('/_next/')) return;
    const headers = Object.entries(request.headers).map(
      ([name, value]) => `${name}: ${String(value)}`,
    );
    const pages = connect(Number(port), hostname);
    pages.write([`GET ${request.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
    pages.write(head);
    pages.on('error', () => client.destroy()).pipe(client);
    client.on('error', () => pages.destroy()).pipe(pages);
  });
}
