import { makeBoard } from '@under-par/engine';
import { kpatDeal, pysolDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { underPar } from '../testing/command-line';

test('a board as a person wrote it comes out clean', async () => {
  const notes = 'Tuesday\r\nwaste 10♥\r\nstock: 2, 2\r\nj♦ 5♥\r\n-\r\n-\r\n-\r\n-\r\n-\r\nk♠';
  expect(await underPar(['board', '-'], [Buffer.from(notes)])).toEqual({
    status: 0,
    stderr: '',
    stdout: 'Talon: 2C 2D\nFoundations: TH\nJD 5H\n\n\n\n\n\nKS\n',
  });
});

test('numbered boards have a blank line between them', async () => {
  const { stdout } = await underPar('board --pysol 32001 --kpat 32001'.split(' '));
  expect(stdout).toBe(`${makeBoard(pysolDeal(32001n))}\n${makeBoard(kpatDeal(32001n))}`);
});
