import { expect, test } from 'vitest';

import { parseBookmark, readableId, replayLink } from './link';

test('a link names the move that is about to be made', () => {
  const bookmark = { view: 'whole', step: 21, vs: 'a-b' } as const;
  expect(replayLink('x', bookmark)).toBe('/replay/x?view=whole&move=22&vs=a-b');
  expect(parseBookmark('?view=whole&move=22&vs=a-b')).toEqual(bookmark);
  expect(replayLink('x', { view: 'best', step: 0 })).toBe('/replay/x?move=1');
  expect(replayLink('x', { view: 'best' })).toBe('/replay/x');
});

test.each(['', '?move=0', '?move=-3', '?move=x&view=y&vs=%3C'])('%j names no move', (search) => {
  expect(parseBookmark(search)).toEqual({ view: 'best', step: undefined, vs: undefined });
});

test('what a chat program sticks to a link is left off', () => {
  expect(readableId('a_B-1).%20')).toBe('a_B-1');
  expect(parseBookmark('?move=22.').step).toBe(21);
});
