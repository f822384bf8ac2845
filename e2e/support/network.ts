import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/**
 * A proxy that can be made to fail. Unlike Playwright's routes, it also affects service workers.
 */
export class Network {
  /** The simulated outage: a cut connection, or a gateway's error status. */
  #outage: 'cut' | number | undefined;
  readonly #sockets = new Set<Duplex>();
  readonly #server = createServer((incoming, outgoing) => this.#pass(incoming, outgoing));
  /** What pages have posted to `/fault`, which works even during an outage. */
  readonly faults: string[] = [];
  /** Changes a page or a script on its way to the browser. */
  rewrite: (text: string, path: string) => string = (text) => text;
  /** Overrides the `cache-control` of pages. */
  pageCaching: string | undefined;

  private constructor(private readonly product: URL) {
    this.#server.on('upgrade', (incoming, socket) => this.#tunnel(incoming, socket));
  }

  static async to(productUrl: string): Promise<Network> {
    const network = new Network(new URL(productUrl));
    await once(network.#server.listen(0, '127.0.0.1'), 'listening');
    return network;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  fail(outage: 'cut' | number = 'cut'): void {
    this.#outage = outage;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend(): void {
    this.#outage = undefined;
  }

  close(): void {
    this.fail();
    this.#server.close().closeAllConnections();
  }

  #pass(incoming: IncomingMessage, outgoing: ServerResponse): void {
    if (incoming.url === '/fault') {
      incoming
        .on('data', (fault) => this.faults.push(String(fault)))
        .on('end', () => outgoing.end());
    } else if (this.#outage === 'cut') outgoing.destroy();
    else if (this.#outage) outgoing.writeHead(this.#outage).end('The gateway has no server');
    else this.#forward(incoming, outgoing).catch(() => outgoing.destroy());
  }

  async #forward(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { method, url: path = '/' } = incoming;
    const asked = { ...incoming.headers, 'accept-encoding': 'identity' };
    const sent = incoming.pipe(request(this.product, { method, path, headers: asked }));
    const [answer] = (await once(sent, 'response')) as [IncomingMessage];
    const body = await buffer(answer);
    const { headers } = answer;
    const isPage = headers['content-type']?.startsWith('text/html') ?? false;
    delete headers['content-length'];
    delete headers.etag;
    delete headers['last-modified'];
    // The browser's own cache must not hide a file that the service worker lacks.
    headers['cache-control'] = isPage ? (this.pageCaching ?? headers['cache-control']) : 'no-store';
    outgoing.writeHead(answer.statusCode!, headers);
    outgoing.end(isPage || path.endsWith('.js') ? this.rewrite(body.toString(), path) : body);
  }

  #tunnel({ url = '/', headers }: IncomingMessage, socket: Duplex): void {
    if (this.#outage) {
      socket.destroy();
      return;
    }
    const server = connect(Number(this.product.port), this.product.hostname);
    const lines = Object.entries(headers).map((header) => header.join(': '));
    server.write([`GET ${url} HTTP/1.1`, ...lines, '\r\n'].join('\r\n'));
    socket.pipe(server).pipe(socket);
    for (const end of [socket, server]) {
      this.#sockets.add(end);
      end
        .on('error', () => undefined)
        .on('close', () => [socket, server].map((one) => one.destroy()));
    }
  }
}
