import { expect, test } from 'vitest';

import { parseRoomCode, ROOM_CODE_ALPHABET } from './room-code';

test.each(['K7M2QX', 'k7m2qx', ' k7m 2qx\n', 'K7M-2QX'])('%j is a room code', (text) => {
  expect(parseRoomCode(text)).toBe('K7M2QX');
});

test.each(['', 'K7M2Q', 'K7M2QXX', 'K7M2Q0', 'K7M2Q\0'])('%j is not', (text) => {
  expect(parseRoomCode(text)).toBeUndefined();
});

test('a letter that was misheard still finds its room', () => {
  expect(parseRoomCode('a7n 2ux')).toBe('K7M2QX');
  expect(parseRoomCode('BDPVS8')).toBe('TTTTFH');
});

test('a code reads as itself', () => {
  for (const character of ROOM_CODE_ALPHABET) {
    expect(parseRoomCode(character.repeat(6))).toBe(character.repeat(6));
  }
});
