import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';

import { VISITOR_HEADER } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { ClientAddresses } from './client-addresses';

function request(from: string, headers = {}) {
  const socket = Object.defineProperty(new Socket(), 'remoteAddress', { value: from });
  return Object.assign(new IncomingMessage(socket), { headers });
}

test.each([
  [[], '10.0.0.2', '192.0.2.7', '10.0.0.2'],
  [[], '127.0.0.1', '192.0.2.7', '127.0.0.1'],
  [['10.0.0.0/24'], '10.0.1.2', '192.0.2.7', '10.0.1.2'],
  [['10.0.0.0/24'], '10.0.0.2', '192.0.2.7', '192.0.2.7'],
  [['10.0.0.0/24'], '::ffff:10.0.0.2', '192.0.2.7', '192.0.2.7'],
  [['10.0.0.0/24'], '10.0.0.2', '198.51.100.1, 192.0.2.7, 10.0.0.3', '192.0.2.7'],
  [['10.0.0.0/24'], '10.0.0.2', '2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  [[], '::ffff:192.0.2.7', '', '192.0.2.7'],
])(
  'trusting %j, a request from %s forwarded for "%s" is from %s',
  (proxies, from, claim, address) => {
    expect(
      new ClientAddresses(proxies).addressOf(request(from, { 'x-forwarded-for': claim })),
    ).toBe(address);
  },
);

test("the web app's calls count as its visitor's, by a token that nobody else can write", () => {
  const addresses = new ClientAddresses([]);
  const showing = (token: string) =>
    addresses.addressOf(request('127.0.0.1', { [VISITOR_HEADER]: token }));
  expect(showing(addresses.tokenFor(request('192.0.2.7')))).toBe('192.0.2.7');
  expect(showing(new ClientAddresses([]).tokenFor(request('192.0.2.7')))).toBe('127.0.0.1');
  expect(showing('192.0.2.7')).toBe('127.0.0.1');
});
