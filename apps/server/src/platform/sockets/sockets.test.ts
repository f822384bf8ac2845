import { PROTOCOL_VERSION } from '@under-par/protocol';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';

import { useWorld } from '../../testing/world';

const world = useWorld();

/** "connected", or the code with which the handshake is refused. */
function handshake(auth: object) {
  const socket = io(world.server.url, { auth, forceNew: true, reconnection: false });
  return new Promise<string>((resolve) => {
    socket.on('connect', () => resolve('connected'));
    socket.on('connect_error', ({ message }) => resolve(message));
  }).finally(() => socket.close());
}

test.each([
  [{}, 'connected'],
  [{ protocol: PROTOCOL_VERSION }, 'connected'],
  // During an upgrade, a new page can reach a node that is still old.
  [{ protocol: PROTOCOL_VERSION + 1 }, 'connected'],
  [{ protocol: PROTOCOL_VERSION - 1 }, 'outdated'],
  [{ protocol: String(PROTOCOL_VERSION) }, 'outdated'],
  [{ protocol: null }, 'outdated'],
])('a handshake with %j is %s', async (auth, outcome) => {
  expect(await handshake(auth)).toBe(outcome);
});

test("engine.io's write buffer is emptied once its messages are sent, and not before", async () => {
  const attach = vi.spyOn(Server.prototype, 'attach');
  onTestFinished(() => attach.mockRestore());
  await world.restart();
  const buffers: unknown[][] = [];
  const { engine } = attach.mock.contexts[0] as Server;
  engine.on('flush', (_connection: unknown, buffer: unknown[]) => buffers.push(buffer));

  expect(await world.stranger().emit('fly', {})).toEqual({ ok: false, code: 'unknown-request' });
  expect(buffers).not.toEqual([]);
  expect(buffers.flat()).toEqual([]);
});
