import { once } from 'node:events';
import { connect } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { setImmediate } from 'node:timers/promises';

import { expect, test } from 'vitest';

import { httpOrigin, lanAddress, listen } from './port';

const v4 = (address: string, internal = false) =>
  [{ address, family: 'IPv4', internal }] as NetworkInterfaceInfo[];

test('the home network is preferred to loopback, containers and tunnels', () => {
  const interfaces = {
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    eth1: v4('169.254.3.4'),
    eth2: v4('203.0.113.9'),
    wlan0: v4('192.168.1.20'),
  };
  expect(lanAddress(interfaces)).toBe('192.168.1.20');
  expect(lanAddress({ lo: interfaces.lo })).toBeUndefined();
});

test('a listening address becomes one that a browser can open', () => {
  expect(['0.0.0.0', '::1', '127.0.0.1'].map((host) => httpOrigin(host, 81))).toEqual([
    'http://localhost:81',
    'http://[::1]:81',
    'http://127.0.0.1:81',
  ]);
});

test('extra listeners take a crowd in few turns of the event loop, and close with the port', async () => {
  const port = await listen('127.0.0.1', 0, { extraListeners: 7 });
  port.serve((_request, response) => response.setHeader('connection', 'close').end('served'));
  let accepted = 0;
  port.server.on('connection', () => accepted++);
  const crowd = Array.from({ length: 64 }, () => connect(port.number, '127.0.0.1'));
  let turns = 0;
  while (accepted < crowd.length) {
    await setImmediate();
    if (accepted > 0) turns++;
  }
  expect(turns).toBeLessThan(crowd.length / 2);

  const answers = crowd.map((socket) => socket.end('GET / HTTP/1.0\r\n\r\n').toArray());
  for (const answer of await Promise.all(answers)) expect(answer.join('')).toMatch(/served$/);
  await port.close();
  await expect(once(connect(port.number, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
});
