// Node accepts one connection in each turn of its event loop, for each listener. A busy node takes
// few turns, so a crowd that reconnects would wait for half a minute. More listeners on the same
// port accept more in each turn.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { Server } from 'node:net';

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
    copy.on('connection', (socket) => {
      // As the HTTP server's own listener does.
      socket.allowHalfOpen = true;
      server.emit('connection', socket.setNoDelay(true));
    });
    if (copies.push(copy) === count) break;
  }
  child.kill();
  await exited;
  return copies;
}
