import { dealView, playLine, startPosition, unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import { LESSON_START } from '@/features/guide/lesson';

import { type Intent, interpret } from './intent';

const at = (line: string) => unwrap(playLine(LESSON_START, line));

test.each<[string, string, Intent, string, string]>([
  ['23', '4', 'undo', 'u', '34'],
  ['', '2', 'undo', '', '2'],
  ['2', '34', 'redo', '3', '4'],
  ['2', '', 'redo', '', ''],
  ['2', '34', '3', '3', '4'],
  ['2', '34', 'd', 'd', ''],
  ['234', '4', { line: '2' }, 'uu', '344'],
  ['23d', '', { line: '2344' }, 'u44', ''],
])('at %j with %j undone, %j takes %j and leaves %j', (line, undone, intent, actions, future) => {
  expect(interpret(at(line), undone, intent)).toEqual({ ok: true, value: { actions, future } });
});

test('a move that does not fit is named', () => {
  expect(interpret(at(''), '', '3')).toEqual({ ok: false, code: 'not-adjacent', move: '3' });
});

test('a draw is allowed before its card is known', () => {
  const blind = startPosition('classic', dealView(LESSON_START.deal, []));
  expect(unwrap(interpret(blind, '', 'd')).actions).toBe('d');
});
