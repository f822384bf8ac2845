import fc from 'fast-check';
import { expect, test } from 'vitest';

import { DECK } from '../card';
import { ok } from '../result';
import { anyDeal, BOARD, SEEDED } from '../testing/games';
import { decodeText } from '../text';
import { makeBoard, MAX_BOARD_LENGTH, parseBoard } from './board';
import { describeBoardFault } from './fault';

const PIECES = [
  ...['Talon:', 'Foundations:', 'Stock', 'waste :', '[START BOARD]', '[END BOARD]', 'Column 3:'],
  ...['\n', '\n', '\r', ' ', ',', '-', ':', '#', '10', 'K', '♥', '\0', '\uD800', '__proto__'],
];
const anyPiece = fc.oneof(fc.constantFrom(...PIECES), fc.constantFrom(...DECK), fc.string());

const damagedBoard = fc
  .tuple(anyDeal, fc.array(fc.tuple(fc.nat(180), fc.nat(20), anyPiece), { maxLength: 4 }))
  .map(([deal, edits]) =>
    edits.reduce(
      (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
      makeBoard(deal),
    ),
  );

/** Any text is either a sound deal, or refused with a short cause and a line that it has. */
function check(text: string): string {
  const result = parseBoard(text);
  if (result.ok) {
    expect(result.value.columns).toHaveLength(7);
    expect(parseBoard(makeBoard(result.value))).toEqual(ok(result.value));
    return 'ok';
  }
  expect(describeBoardFault(result)).toMatch(/^.{10,250}$/);
  expect(result.line ?? 1).toBeLessThanOrEqual(text.split(/[\n\r\u2028\u2029]/).length);
  return result.code;
}

test('damaged boards, board-like text and random bytes never throw', () => {
  const anyText = fc.oneof(
    { arbitrary: damagedBoard, weight: 4 },
    { arbitrary: fc.array(anyPiece, { size: 'medium' }).map((all) => all.join(' ')), weight: 1 },
    { arbitrary: fc.uint8Array({ size: 'medium' }).map(decodeText), weight: 1 },
  );
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(anyText, (text) => void outcomes.add(check(text))),
    { ...SEEDED, numRuns: 3000 },
  );
  // A success and every refusal but too-large.
  expect(outcomes.size).toBe(7);
});

// Work that grew with the square of the length would take far longer than a test may.
test.each([
  '\n',
  ' ',
  'a',
  'a ',
  'K ',
  '-',
  ':\n',
  '♥',
  '[END BOARD]',
  'x:\n',
  'Talon:\n',
  '1:\nK\n',
  '{ ',
  '<card ',
  '<dealer ',
  '[= Starting file ',
  'Solved!\n',
  '!',
  '>',
])('a long stretch of %j does not hang', (piece) => {
  const filler = piece.repeat(MAX_BOARD_LENGTH / 4 / piece.length);
  check(filler + BOARD);
  check(BOARD.slice(0, 100) + filler);
});
