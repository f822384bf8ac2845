import { scoreOf, unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import type { Intent } from '@/features/table/intent';

import { fromNumber, fromText } from './solver-input';
import { advance, beginWalkthrough, resume, runsOf } from './walkthrough';

/** The six fits at once, and is needed after the draw. */
const TRAP = beginWalkthrough(
  unwrap(fromText('classic', 'Talon: 8\nFoundations: 5\n6\n5 7\n\n\n\n\n\n')),
);
const after = (...intents: Intent[]) => intents.reduce(advance, TRAP);

test.each(['1', '2'])(
  'stepping through deal %s ends on its perfect score, won or lost',
  (number) => {
    const first = beginWalkthrough(unwrap(fromNumber('classic', 'pysol', number)));
    const last = Array.from(first.future).reduce(
      (walkthrough) => advance(walkthrough, 'redo'),
      first,
    );
    expect([last.position.line, scoreOf(last.position)]).toEqual([first.future, first.perfect]);
    expect(advance(last, { line: '' })).toEqual(first);
  },
);

test('a wasted move shows what it costs, and taking it back restores the line', () => {
  expect(TRAP).toMatchObject({ perfect: 0, future: 'd212' });
  expect(after('1')).toMatchObject({ perfect: 0, best: 1, future: '2' });
  expect(after('1', 'undo')).toEqual(TRAP);
});

test('a move that does not fit changes nothing else', () => {
  expect(after('2')).toEqual({ ...TRAP, misplay: { move: '2', code: 'not-adjacent' } });
});

test('the line is shown in runs, each from its draw', () => {
  const runs = runsOf(after('d')).map((run) => run.map(({ move, card }) => move + card.charAt(0)));
  expect(runs).toEqual([['d8', '27', '16', '25']]);
});

test('a kept line is resumed, on the solution or off it, unless it cannot be played', () => {
  expect(resume(TRAP, 'd2')).toEqual(after('redo', 'redo'));
  expect(resume(TRAP, '1')).toEqual(after('1'));
  expect(resume(TRAP, '7x')).toBe(TRAP);
});
