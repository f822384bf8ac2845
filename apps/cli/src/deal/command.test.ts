import { makeBoard } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';

const deal = (args: string) => underPar(['deal', ...args.split(' ')]);
const boardOf = (number: number) => makeBoard(numberedDeal('hard', number).deal);

test('one deal is board text and nothing else', async () => {
  expect(await deal('--level hard --number 7')).toEqual({
    status: 0,
    stdout: boardOf(7),
    stderr: '',
  });
});

test('several deals have a blank line between them', async () => {
  const { stdout } = await deal('--level hard --number 7 --count 2');
  expect(stdout).toBe(`${boardOf(7)}\n${boardOf(8)}`);
});

test('JSON has a line for each deal, up to the very last', async () => {
  const { stdout } = await deal('--level medium --number 4294967294 --count 2 --json');
  expect(jsonLines(stdout)).toEqual(
    [4294967294, 4294967295].map((number) => {
      const { deal, perfect, deadEnds } = numberedDeal('medium', number);
      return { level: 'medium', number, rules: 'wrap', board: makeBoard(deal), perfect, deadEnds };
    }),
  );
});

test.each([
  ['--number 1', "'--level <level>' not specified"],
  ['--level easy', "'--number <number>' not specified"],
  ['--level tough --number 1', 'easy, medium, hard, expert, diabolical'],
  ['--level easy --number 0', "'0' is invalid"],
  ['--level easy --number -1', "'-1' is invalid"],
  ['--level easy --number 1.5', "'1.5' is invalid"],
  ['--level easy --number 1e3', "'1e3' is invalid"],
  ['--level easy --number 4294967296', 'from 1 to 4294967295'],
  ['--level easy --number 1 --count 0', "'--count <count>' argument '0' is invalid"],
  ['--level easy --number 4294967295 --count 2', 'runs past the last deal'],
  ['--level easy --number 1 2', 'too many arguments'],
])('%s is refused', async (args, cause) => {
  expect(await deal(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
