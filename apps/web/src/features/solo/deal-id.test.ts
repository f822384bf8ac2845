import { makeBoard, parseBoard, unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import { boardHref, dealLink, parseDealNumber, parseLink } from './deal-id';

test.each([
  ['', {}],
  ['?level=Hard', { mode: 'hard' }],
  ['?deal=12&utm_source=chat', { mode: 'easy', number: 12 }],
  ['?level=expert&deal=4294967295', { mode: 'expert', number: 4294967295 }],
])('the link %j asks for %j', (search, wish) => {
  expect(parseLink(search)).toEqual({ ok: true, value: wish });
});

test.each(['hard', 'dead-king'] as const)("a %s deal's link opens it", (mode) => {
  const id = { mode, number: 77 };
  expect(parseLink(dealLink({ ...id, board: '' }).replace('/play', ''))).toEqual({
    ok: true,
    value: id,
  });
});

test("a board's link opens it, with its empty columns and no pile card", () => {
  const deal = unwrap(parseBoard('Talon: 9D\nFoundations: -\n\n8C 7C\n\n\n6S\n\n\n'));
  expect(parseLink(boardHref('wrap', deal).replace('/play', ''))).toEqual({
    ok: true,
    value: { mode: 'wrap', board: makeBoard(deal) },
  });
});

test.each([
  ['?board=', 'bad-board', 'wrong-count'],
  ['?rules=wrap&board=AS+AS', 'bad-board', 'repeated-card'],
  ['?level=brutal&deal=3', 'unknown-level', 'brutal'],
  ['?level=wrap', 'unknown-level', 'wrap'],
  ['?rules=easy', 'unknown-rules', 'easy'],
  ...['0', '-1', '1.5', '1e3', '', 'x', '4294967296'].map((n) => [`?deal=${n}`, 'bad-number', n]),
])('the link %j is refused as %s', (search, code, text) => {
  expect(parseLink(search)).toMatchObject({ ok: false, code, text });
});

test('a number may be typed with a mark or separators, but not as a fraction', () => {
  expect([' 1234 ', '#1,234', '1\u202F234', '1,5'].map(parseDealNumber)).toEqual([
    1234,
    1234,
    1234,
    undefined,
  ]);
});
