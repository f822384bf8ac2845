import type { NetworkInterfaceInfo } from 'node:os';

import { expect, test } from 'vitest';

import { httpOrigin, lanAddress } from './port';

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
