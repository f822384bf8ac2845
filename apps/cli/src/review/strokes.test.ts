import { fileURLToPath } from 'node:url';

import { expect, test } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';

const replay = (actions: string): string => `Under Par replay 1
Rules: classic
Stock: 6S KS
Pile: 4H
Column 1: 5C
${[2, 3, 4, 5, 6, 7].map((column) => `Column ${column}:`).join('\n')}
Actions: ${actions}
End
`;

const review = (actions: string, ...options: string[]) =>
  underPar(['review', '--exact', ...options, '-'], [Buffer.from(replay(actions))]);

test('it splits a score into what was expected, lost and luck', async () => {
  expect(await review('d1')).toEqual({
    status: 0,
    stderr: '',
    stdout: `Result: −1. Perfect: −2 (classic).
Line: d1
Best blind play expects −2.00. The moves lost 1.50 strokes, and the cards saved 0.50.

Move 1 lost 1.50. Played: a draw. Better: 5C from column 1.
`,
  });
});

test('JSON gains the strokes, and keeps the rest', async () => {
  const plain = await underPar(['review', '--json', '-'], [Buffer.from(replay('d1'))]);
  expect(jsonLines((await review('d1', '--json')).stdout)).toEqual([
    {
      ...(jsonLines(plain.stdout)[0] as object),
      strokes: {
        expected: -2,
        lost: 1.5,
        luck: -0.5,
        byMove: [1.5, 0],
        luckByMove: [-0.5, 0],
        stopping: 0,
      },
    },
  ]);
});

test('a card that undo showed is no luck', async () => {
  expect(jsonLines((await review('dud1', '--json')).stdout)).toMatchObject([
    { strokes: { expected: -2, lost: 1, luck: 0 } },
  ]);
});

test('past its memory it says so, and gives no part of a review', async () => {
  const file = fileURLToPath(new URL('../testing/replay-version-1.txt', import.meta.url));
  expect(await underPar(['review', '--exact', '--memory', '5', file])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/needs \d+ MB to solve blind/),
  });
});
