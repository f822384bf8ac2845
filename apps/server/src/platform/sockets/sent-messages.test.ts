import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import { io as connect } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';

import { releaseSentMessages } from './sent-messages';
import { createSocketServer } from './sockets';

test.each(['websocket', 'polling'])(
  'by %s, messages arrive and no buffer keeps them',
  async (transport) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const io = createSocketServer().attach(server);
    releaseSentMessages(io);
    const buffers: unknown[][] = [];
    io.engine.on('flush', (_socket: unknown, buffer: unknown[]) => buffers.push(buffer));
    const codes = ['one', 'two', 'three'];
    io.on('connection', (socket) => codes.forEach((code) => socket.emit('room:changed', { code })));

    const { port } = server.address() as AddressInfo;
    const client = connect(`http://127.0.0.1:${port}`, { transports: [transport] });
    onTestFinished(async () => {
      client.close();
      await io.close();
    });
    const heard: string[] = [];
    client.on('room:changed', ({ code }: { code: string }) => heard.push(code));
    await vi.waitFor(() => expect(heard).toEqual(codes), { timeout: 20_000 });
    expect(buffers.length).toBeGreaterThan(0);
    expect(buffers.flat()).toEqual([]);
  },
);
