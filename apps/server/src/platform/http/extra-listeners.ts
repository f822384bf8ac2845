// Node accepts one connection in each turn of its event loop, for each listener. A busy node takes
// few turns, so a crowd that reconnects would wait for half a minute. More listeners on the same
// port accept more in each turn.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type Server } from 'node:net';

/** How many connections may wait. Past Node's 511, a client is dropped and backs off for seconds. */
const BACKLOG = 4096;

/** Node's only way to copy a listener is to pass it between processes. This one sends it back. */
const SEND_BACK = `process.on('disconnect', process.exit).once('message', (count, listener) => {
  while (count-- > 0) process.send('copy', listener);
})`;

/** Call it as soon as the server listens: for a moment, the other process may take a connection. */
export async function addListeners(server: HttpServer, count: number): Promise<Server[]> {
  if (count === 0) return [];
  const child = spawn(process.execPath, ['-e', SEND_BACK], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  const copies: Server[] = [];
  child.send(count, server);
  for await (const message of on(child, 'message', { close: ['disconnect'] })) {
    const [, copy] = message as [unknown, Server];
    // These options are those of the HTTP server's own listener. All share the latest backlog.
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      server.emit('connection', socket),
    );
    if (copies.push(listener.listen(copy, BACKLOG)) === count) break;
  }
  child.kill();
  await exited;
  return copies;
}
