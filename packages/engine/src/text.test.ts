import { expect, test } from 'vitest';

import { decodeText } from './text';

test.each([
  ['UTF-8', [0x41, 0xe2, 0x99, 0xa5]],
  ['UTF-8 with a mark', [0xef, 0xbb, 0xbf, 0x41, 0xe2, 0x99, 0xa5]],
  ['UTF-16LE with a mark', [0xff, 0xfe, 0x41, 0x00, 0x65, 0x26]],
  ['UTF-16BE with a mark', [0xfe, 0xff, 0x00, 0x41, 0x26, 0x65]],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(Uint8Array.from(bytes))).toBe('A♥');
});

test('with no mark, nothing is guessed', () => {
  expect(decodeText(Uint8Array.of(0x41, 0x00, 0x53, 0x00))).toBe('A\0S\0');
});
