import { makeBoard, ok, unwrap } from '@under-par/engine';
import { kpatDeal, pysolDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import {
  draft,
  draftOf,
  fromLink,
  fromNumber,
  fromText,
  inputOf,
  linkTo,
  playLink,
} from './solver-input';

const SUITLESS = 'stock 9 j\nwaste 3\nA K\n-\nQ\n4\n-\n-\n-';

test.each([
  fromNumber('wrap', 'pysol', '99999999999999999999'),
  fromNumber('dead-king', 'kpat', '40000'),
  fromText('classic', makeBoard(pysolDeal(1n))),
  fromText('wrap', SUITLESS),
  ok({ ...unwrap(fromText('wrap', SUITLESS)), name: 'b.board' }),
])('a link opens the input that it was made from: %#', (input) => {
  expect(fromLink(linkTo(unwrap(input)).replace('/solve', ''))).toEqual(input);
});

test.each(['40000', ' #40,000 ', '40 000', '00000000-00000004-0000'])('%j is a number', (text) => {
  expect(unwrap(fromNumber('classic', 'kpat', text)).deal).toEqual(kpatDeal(40_000n));
});

test.each([
  ['#ms24', 'pysol', 24n, pysolDeal],
  ['ms40000', 'kpat', 40_000n, kpatDeal],
])('%s is %s deal %d, in either field', (text, program, number, dealOf) => {
  const input = ok({ origin: { program, number }, deal: dealOf(number) });
  expect(inputOf({ ...draft.initial, way: 'number', number: text })).toMatchObject(input);
  expect(inputOf({ ...draft.initial, text })).toMatchObject(input);
});

test.each([
  ['?kpat=2147483648', 'bad-number'],
  ['?pysol=0', 'bad-number'],
  ['?pysol=1.5', 'bad-number'],
  ['?pysol=1-9', 'bad-number'],
  ['?rules=relaxed&pysol=1', 'unknown-rules'],
  ['?board=AS+AS', 'repeated-card'],
])('the link %s is refused', (search, kind) => {
  expect(fromLink(search)).toMatchObject({ ok: false, cause: { kind } });
});

test.each([
  ['pysol', '40000', '/play?rules=wrap&deal=40000'],
  ['pysol', '4294967296', '/play?rules=wrap&board=Talon%3A+3C+2C+6S'],
  ['kpat', '40000', '/play?rules=wrap&board='],
] as const)('%s deal %s is played at %s', (program, number, start) => {
  expect(playLink(unwrap(fromNumber('wrap', program, number)))).toContain(start);
});

test('editing keeps a board as it was typed, and brings in one from a link', () => {
  const input = unwrap(fromText('wrap', SUITLESS));
  expect(draftOf(input, { ...draft.initial, text: SUITLESS }).text).toBe(SUITLESS);
  expect(draftOf(input, draft.initial)).toMatchObject({
    rules: 'wrap',
    text: 'Talon: 9 J\nFoundations: 3\nA K\n\nQ\n4\n\n\n\n',
  });
});
