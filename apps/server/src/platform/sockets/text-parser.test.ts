import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';

import { textParser } from './text-parser';

test.each([
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
  { type: PacketType.EVENT, nsp: '/', data: ['room:changed', { name: '"♠\n' }] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [{ ok: true }] },
  { type: PacketType.DISCONNECT, nsp: '/' },
])("a packet of type $type is written as by socket.io's own parser", (packet) => {
  expect(new textParser.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});
