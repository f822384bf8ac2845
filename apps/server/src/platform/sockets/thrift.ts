// What socket.io would otherwise keep in memory for each of thousands of sockets.
import type { ClientSocket, SocketServer } from './channels';

/** Nothing reads it again. A WebSocket keeps its request alive, so that is emptied too. */
export function forgetHandshake({ conn, handshake }: ClientSocket): void {
  if (conn.transport.name === 'websocket') {
    Object.assign(conn.request, { headers: undefined, rawHeaders: undefined, url: '' });
  }
  Object.assign(handshake, { headers: undefined, url: '' });
  Object.assign(conn, { request: undefined });
}

/**
 * A link's buffer is old by the time that it is used, and so, even when dropped, takes each message
 * with it into the heap that only a full collection clears.
 */
export function emptyFlushedBuffers({ engine }: SocketServer): void {
  let flushed: unknown[] = [];
  engine.on('flush', (_link: unknown, buffer: unknown[]) => (flushed = buffer));
  engine.on('drain', () => (flushed.length = 0));
}
