import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

import proxyAddr from '@fastify/proxy-addr';
import { VISITOR_HEADER } from '@under-par/protocol';
import ipaddr from 'ipaddr.js';

/** Tells where a request really comes from. What it says of that counts only from a known proxy. */
export class Visitors {
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #seal = `${randomUUID()} `;

  constructor(trustedProxies: readonly string[]) {
    this.#isProxy = proxyAddr.compile([...trustedProxies]);
  }

  /** The key under which limits count the request's sender. */
  addressOf(request: IncomingMessage): string {
    const ticket = request.headers[VISITOR_HEADER];
    if (typeof ticket === 'string' && ticket.startsWith(this.#seal)) {
      return ticket.slice(this.#seal.length);
    }
    return network(proxyAddr(request, this.#isProxy));
  }

  /** What the web app shows when it calls the API for this request, so that it counts as theirs. */
  ticketFor(request: IncomingMessage): string {
    return this.#seal + this.addressOf(request);
  }

  cameOverHttps({ socket, headers }: IncomingMessage): boolean {
    return headers['x-forwarded-proto'] === 'https' && this.#isProxy(socket.remoteAddress ?? '', 0);
  }
}

/** One IPv6 household has a whole /64 to choose from. */
function network(address: string | undefined = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
