import { parseBoard, startPosition, unwrap } from '@under-par/engine';
import { compareLines, reviewLine } from '@under-par/solver/review';
import { expect, test } from 'vitest';

import { verdictOf } from './comparison-panel';

// Only the 6 in column 1 leads on. The other 6 and the two 4s each take one card, and a draw none.
const BOARD = 'Talon: KC\nFoundations: 5H\n7D 6H\n4C\n9D 8D 6S\n4D\n\n\n\n';
const TWINS = 'Talon: 5C\nFoundations: 5H\n6H\n6S\n\n\n\n\n\n';

test.each([
  [BOARD, '1', '2', { kind: 'right', side: 'ours' }],
  [BOARD, 'd', '1', { kind: 'right', side: 'theirs' }],
  [BOARD, '2', 'd', { kind: 'lessWrong', side: 'ours' }],
  [BOARD, 'd', '2', { kind: 'lessWrong', side: 'theirs' }],
  [BOARD, '2', '4', { kind: 'bothWrong' }],
  [TWINS, '1', '2', { kind: 'equal' }],
  [BOARD, '1', '1', { kind: 'same' }],
  [BOARD, '1', '11', { kind: 'longer' }],
])('the verdict on parting %#', (board, ours, theirs, verdict) => {
  const start = startPosition('classic', unwrap(parseBoard(board)));
  const review = reviewLine(start, theirs);
  const compared = { review, ...compareLines(start, reviewLine(start, ours), review) };
  expect(verdictOf(compared, ours)).toEqual(verdict);
});
