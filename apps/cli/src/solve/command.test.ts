import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { makeBoard, startPosition } from '@under-par/engine';
import { kpatDeal, pysolDeal, solve } from '@under-par/solver';
import { afterAll, expect, test } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';

/** Only under wrap does the ace go on the king. */
const ENDGAME = 'Talon: 9C JD 5S\nFoundations: 3H\nAS KS\nQH\n4C\n\n\n\n\n';

const folder = mkdtempSync(join(tmpdir(), 'under-par-solve-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

const solveText = (text: string, ...args: string[]) =>
  underPar(['solve', ...args, '-'], [Buffer.from(text)]);

test('a solution names each card and its column', async () => {
  expect(await solveText(ENDGAME, '--rules', 'wrap')).toEqual({
    status: 0,
    stderr: '',
    stdout: `standard input (wrap): winnable
A game in progress: 4 cards in the columns, 3 in the stock
Perfect score: −1, leaving 1 card in the stock
Line: 3dd211
  pile 3H, play 4C from column 3
  draw 9C
  draw JD, play QH from column 2, KS from 1, AS from 1
`,
  });
});

test('a board with no suits is answered with none', async () => {
  const { stdout } = await solveText(ENDGAME.replace(/[CDHS]\b/g, ''), '--rules', 'wrap');
  expect(stdout).toContain('  draw J, play Q from column 2, K from 1, A from 1\n');
});

test('a KPat number is solved', async () => {
  expect(jsonLines((await underPar(['solve', '--json', '--kpat', '40000'])).stdout)).toEqual([
    {
      source: 'kpat:40000',
      rules: 'classic',
      ...solve(startPosition('classic', kpatDeal(40000n))),
    },
  ]);
});

test('the rules are classic by default, and a lost deal is no error', async () => {
  const { status, stdout } = await solveText(ENDGAME, '--json');
  expect(status).toBe(0);
  expect(stdout).toBe(
    '{"source":"-","rules":"classic","winnable":false,"perfect":1,"line":"3dd21"}\n',
  );
});

test('a stuck board says that there is nothing to play', async () => {
  expect((await solveText('Foundations: 9H\nAS KS\n\n\n\n\n\n\n')).stdout).toBe(
    `standard input (classic): not winnable
A game in progress: 2 cards in the columns, 0 in the stock
Perfect score: +2, leaving 2 cards in the columns
No move improves the score.
`,
  );
});

test('PySolFC ranges and single numbers are solved in order', async () => {
  const args = 'solve --json --rules dead-king --pysol 32000-32001 --pysol 99999999999999999999';
  expect(jsonLines((await underPar(args.split(' '))).stdout)).toEqual(
    [32000n, 32001n, 99999999999999999999n].map((number) => ({
      source: `pysol:${number}`,
      rules: 'dead-king',
      ...solve(startPosition('dead-king', pysolDeal(number))),
    })),
  );
});

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file in %s reads the same', async (name, encode) => {
  const deal = pysolDeal(2n);
  const { stdout } = await underPar(['solve', '--json', file(name, encode(makeBoard(deal)))]);
  expect(jsonLines(stdout)).toMatchObject([solve(startPosition('classic', deal))]);
});

test('a stray zero byte is blamed on its line, and does not make a file UTF-16', async () => {
  const { stderr } = await underPar(['solve', file('zero', ENDGAME.replace('QH', 'Q\0H'))]);
  expect(stderr).toMatch(/zero, line \d: ".+" is not a card/);
});

test('bad files are named with their causes, and the others are still solved', async () => {
  const good = file('good', ENDGAME);
  const typo = file('typo', ENDGAME.replace('QH', 'QX'));
  const empty = file('empty', '\n');
  const missing = join(folder, 'missing');
  const files = [typo, good, missing, folder, empty, good];
  const { status, stdout, stderr } = await underPar(['solve', '--json', ...files]);
  expect(status).toBe(2);
  expect(jsonLines(stdout)).toMatchObject([{ source: good }, { source: good }]);
  expect(stderr).toBe(`error: ${typo}, line 4: "QX" is not a card
error: ${missing}: no such file or directory
error: ${folder}: is a directory
error: ${empty}: is empty
`);
});

test('a file may hold 1 MB and no more', async () => {
  const full = file('full', ENDGAME.padEnd(1_000_000));
  const over = file('over', ENDGAME.padEnd(1_000_001));
  const { stdout, stderr } = await underPar(['solve', '--json', full, over]);
  expect(jsonLines(stdout)).toMatchObject([{ source: full }]);
  expect(stderr).toBe(`error: ${over}: is over 1 MB\n`);
});

test('endless input is refused, and is not read again', async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(65_536, ' ');
  }
  expect(await underPar(['solve', '-', '-'], endless())).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: standard input: is over 1 MB\nerror: standard input: is empty\n',
  });
});

test.each([
  ['--json', 'no board'],
  ['--rules relaxed --pysol 1', 'wrap, classic, dead-king'],
  ['--pysol', 'argument missing'],
  ['--pysol one', 'a range such as 1-100'],
  ['--pysol 1-', 'a range such as 1-100'],
  ['--pysol 9-3', 'lower number first'],
  ['--kpat 2147483648', 'from 1 to 2147483647'],
  ['--pysol 0-3', 'start at 1'],
  ['--pysol 100000000000000000000', 'up to 20 digits'],
])('%s is refused', async (args, cause) => {
  expect(await underPar(['solve', ...args.split(' ')])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
