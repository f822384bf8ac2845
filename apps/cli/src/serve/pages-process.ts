// Serves the Next build that ships beside this file, and tells its parent where.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';

import next from 'next';

// The parent decides when to stop, also on Ctrl+C. If it is killed, the channel closes.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());

const hostname = '127.0.0.1';
// Never close an idle connection first: the proxy could be reusing it at that moment.
const server = createServer({ keepAliveTimeout: 0 });
await once(server.listen(0, hostname), 'listening');
const { port } = server.address() as AddressInfo;

const app = next({ dir: fileURLToPath(new URL('./web', import.meta.url)), hostname, port });
await app.prepare();
const handle = app.getRequestHandler();
server.on('request', (request, response) => void handle(request, response));

if (process.connected) process.send?.(`http://${hostname}:${port}`);
else process.exit();
