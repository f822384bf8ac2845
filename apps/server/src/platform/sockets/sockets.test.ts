import { PROTOCOL_VERSION } from '@under-par/protocol';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';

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
