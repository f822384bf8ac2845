import type { SocketServer } from './channels';

/**
 * Empties each of engine.io's write buffers once it is sent. A buffer waits long enough to reach the
 * old heap, and from there would keep its messages alive until a full collection.
 */
export function releaseSentMessages({ engine }: Pick<SocketServer, 'engine'>): void {
  let flushed: unknown[] = [];
  engine.on('flush', (_socket: unknown, buffer: unknown[]) => (flushed = buffer));
  engine.on('drain', () => (flushed.length = 0));
}
