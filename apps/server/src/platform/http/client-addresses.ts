import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

import proxyAddr from '@fastify/proxy-addr';
import { VISITOR_HEADER } from '@under-par/protocol';
import ipaddr from 'ipaddr.js';

/** Finds a request's real sender. X-Forwarded headers count only if a trusted proxy sent them. */
export class ClientAddresses {
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #secret = `${randomUUID()} `;

  constructor(trustedProxies: readonly string[]) {
    this.#isProxy = proxyAddr.compile([...trustedProxies]);
  }

  /** The sender's address, as rate limits count it. */
  addressOf(request: IncomingMessage): string {
    const token = request.headers[VISITOR_HEADER];
    if (typeof token === 'string' && token.startsWith(this.#secret)) {
      return token.slice(this.#secret.length);
    }
    return networkOf(proxyAddr(request, this.#isProxy));
  }

  /**
   * A value for VISITOR_HEADER. The web app sends it back when it calls the API to render this
   * request's page, so that those calls count against the visitor and not against the web app.
   */
  tokenFor(request: IncomingMessage): string {
    return this.#secret + this.addressOf(request);
  }

  cameOverHttps({ socket, headers }: IncomingMessage): boolean {
    return headers['x-forwarded-proto'] === 'https' && this.#isProxy(socket.remoteAddress ?? '', 0);
  }
}

/** An IPv6 client can use any address in its /64, so the whole range counts as one. */
function networkOf(address: string | undefined = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
