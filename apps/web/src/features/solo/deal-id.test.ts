import { makeBoard, parseBoard, unwrap } from '@under-par/engine';
import { kpatDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { boardHref, dealLink, parseLink, requestForNumber } from './deal-id';

test.each([
  ['', {}],
  ['?level=Hard', { mode: 'hard' }],
  ['?deal=12&utm_source=chat', { mode: 'easy', number: 12 }],
  ['?level=expert&deal=4294967295', { mode: 'expert', number: 4294967295 }],
])('the link %j asks for %j', (search, request) => {
  expect(parseLink(search)).toEqual({ ok: true, value: request });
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
  expect(
    [' 1234 ', '#1,234', '1\u202F234', '1,5'].map((it) => requestForNumber('easy', it)?.number),
  ).toEqual([1234, 1234, 1234, undefined]);
});

test("free play reads PySolFC's way of writing a number, and a level does not", () => {
  expect(requestForNumber('classic', '#ms24')).toEqual({ mode: 'classic', number: 24 });
  expect(requestForNumber('wrap', 'ms40000')).toEqual({
    mode: 'wrap',
    board: makeBoard(kpatDeal(40_000n)),
  });
  expect(requestForNumber('hard', 'ms24')).toBeUndefined();
});

test("a practice's link keeps its day and hole, and a misshapen one is only a board", () => {
  const deal = kpatDeal(1n);
  const link = (day: string, hole: number) =>
    parseLink(boardHref('wrap', deal, { day, hole }).replace('/play', ''));
  expect(link('2030-06-12', 3)).toMatchObject({
    value: { practice: { day: '2030-06-12', hole: 3 } },
  });
  for (const wrong of [link('2030-02-30', 3), link('2030-06-12', 6), link('2030-06-12', 1.5)]) {
    expect(wrong).toEqual({ ok: true, value: { mode: 'wrap', board: makeBoard(deal) } });
  }
});
