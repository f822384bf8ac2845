import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterAll, describe, expect, test } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';

const ENDGAME = 'Talon: 3C KC 7C KD\nFoundations: 5H\n4S\n6S\n-\n-\n-\n-\n-\n';

/** Its stock is all the aces to fours, on which little can be played, so it is quick to solve. */
const OPEN_CARDS = `Foundations: 5C
5D 5H 7C 6C 5S
6D 6H 6S 7D 8C
7H 7S 8D 8H TC
8S 9C 9D 9H TD
9S TH TS JC QC
JD JH JS QD QH
QS KC KD KH KS
`;

const folder = mkdtempSync(join(tmpdir(), 'under-par-'));
const table = join(folder, 'table.txt');
writeFileSync(table, OPEN_CARDS);
afterAll(() => rmSync(folder, { recursive: true }));

const solve = (input: string, ...args: string[]) =>
  underPar(['solve', '--blind', ...args], [Buffer.from(input)]);

test('it lists the moves from the best to the worst', async () => {
  expect(await solve(ENDGAME, '-')).toEqual({
    status: 0,
    stderr: '',
    stdout: `standard input (classic), with the order of the stock unknown
A game in progress: 2 cards in the columns, 4 in the stock
Expected score: −1.50
   −1.50  play 4S from column 1
   −1.50  play 6S from column 2
   −0.67  draw
`,
  });
});

test('JSON has the expected score of each legal move', async () => {
  expect(jsonLines((await solve(ENDGAME, '--json', '-')).stdout)).toEqual([
    {
      source: '-',
      rules: 'classic',
      expected: -1.5,
      moves: { 1: -1.5, 2: -1.5, d: -0.6667 },
      run: '1',
    },
  ]);
});

test('past its memory it says what it needs, and goes on to the next board', async () => {
  const { status, stdout, stderr } = await solve(ENDGAME, '--memory', '1', '--json', table, '-');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*table.txt: needs \d+ MB to solve blind.* --memory/);
  expect(jsonLines(stdout)).toMatchObject([{ source: '-' }]);
});

test('--memory without --blind is refused', async () => {
  expect(await underPar(['solve', '--memory', '9', table])).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: --memory needs --blind\n',
  });
});

describe('with the stock face down', () => {
  test('JSON has the answer for the rest of the deck, and asks nothing', async () => {
    const stock = 'Talon: AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S\n';
    const { stdout, stderr } = await solve(stock + OPEN_CARDS, '--json', table, '-');
    const [faceDown, faceUp] = jsonLines(stdout) as [object, object];
    expect({ ...faceDown, source: '-' }).toEqual(faceUp);
    expect(stderr).toBe('');
  });

  test('it advises each run, asks for each draw, and lets a slip be put right', async () => {
    const answers = ['undo', 'x', '9', '5c', '4h', 'undo', 'a'];
    const { status, stdout, stderr } = await solve(answers.join('\n'), table);
    expect(stdout.split('\n').slice(2)).toMatchInlineSnapshot(`
      [
        "Expected score: +25.00",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "Nothing has been drawn.",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "That is not a card, such as 7H, or a rank.",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "No 9 is left in the stock.",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "5C was dealt face up.",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "Expected score: +25.00",
        "Play 5S from column 1, 6C from 1, 7C from 1, 8C from 2, 7D from 2, 6S from 2, 5H from 1, 6H from 2, 5D from 1, 6D from 2.",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4. Which is it?",
        "Put back the plays since the last draw.",
        "Draw one of A A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "Expected score: +25.00",
        "Draw one of A A A 2 2 2 2 3 3 3 3 4 4 4 4. Which is it?",
        "",
      ]
    `);
    expect([status, stderr]).toEqual([0, 'note: standard input ended before the game did\n']);
  });
});
