import { PassThrough } from 'node:stream';

import { expect, test } from 'vitest';

import { startProgressBar } from './progress-bar';

function frames(columns: number): string[] {
  const stderr = Object.assign(new PassThrough(), { isTTY: true, columns });
  let time = 0;
  const bar = startProgressBar({ stdin: stderr, stdout: stderr, stderr }, 4000, () => time);
  time = 50;
  bar.show(500);
  time = 10_000;
  bar.show(1000);
  bar.remove();
  return String(stderr.read()).split('\r\u001B[K').slice(1);
}

test('on a terminal the bar fills, tells the time left, and is wiped at the end', () => {
  expect(frames(80)).toEqual([
    '░░░░░░░░░░░░░░░░░░░░░░░░ 0% 0 of 4,000',
    '██████░░░░░░░░░░░░░░░░░░ 25% 1,000 of 4,000, 30 s left',
    '',
  ]);
});

test('it never wraps', () => {
  expect(frames(30).map((frame) => frame.length)).toEqual([29, 29, 0]);
});
