import { solve } from '@under-par/solver';
import { expect, test } from 'vitest';

import { LESSON_LINE, LESSON_START } from './lesson';

test('the guided deal teaches its perfect line', () => {
  expect(solve(LESSON_START)).toMatchObject({ perfect: -3, line: LESSON_LINE });
});
