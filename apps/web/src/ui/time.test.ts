import { expect, test } from 'vitest';

import { formatSeconds } from './time';

test('a time has hours only from an hour on', () => {
  const seconds = [-1, 67.9, 3599, 3607, 36_600];
  expect(seconds.map(formatSeconds)).toEqual(['0:00', '1:07', '59:59', '1:00:07', '10:10:00']);
});
