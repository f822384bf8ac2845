import { parseBoard, playLine, startPosition, unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import { DrawGuard } from './draw-guard';

// Nothing fits the king or the queen. A card fits the 5, and another the 9.
const deal = unwrap(parseBoard('Talon: QC 5C 9C 2C\nFoundations: KH\n6S\n8S\n\n\n\n\n\n'));
const at = (line: string) => ({
  position: unwrap(playLine(startPosition('classic', deal), line)),
  future: '',
});

test('where no card fits, draws go as fast as they come', () => {
  const guard = new DrawGuard();
  expect([guard.judge(at(''), 0), guard.judge(at('d'), 1)]).toEqual(['draw', 'draw']);
});

test('where a card fits, a draw takes a second press after a pause', () => {
  const guard = new DrawGuard();
  expect([0, 600].map((ms) => guard.judge(at('dd'), ms))).toEqual(['warn', 'draw']);
  expect(guard.judge(at('ddd'), 2000)).toBe('warn');
});

test('tapping on in rhythm never confirms', () => {
  const guard = new DrawGuard();
  const taps = [0, 300, 600, 900, 1200].map((ms) => guard.judge(at('dd'), ms));
  expect(new Set(taps)).toEqual(new Set(['warn']));
});

test('a draw is not queued behind one whose card has yet to show', () => {
  expect(new DrawGuard().judge({ ...at('d'), drawing: true }, 0)).toBe('ignore');
});
