import type { Server } from 'node:http';
import { connect } from 'node:net';

/** Pipes Next's development socket through, and leaves other upgrades to socket.io. */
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
