import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { makeBoard, startPosition } from '@under-par/engine';
import { disputedPysolDeal, kpatDeal, pysolDeal, solve } from '@under-par/solver';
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

test('UTF-16 with no mark is refused by name, in either byte order', async () => {
  for (const bytes of [Buffer.from(ENDGAME, 'utf16le'), Buffer.from(ENDGAME, 'utf16le').swap16()]) {
    expect(await underPar(['solve', '-'], [bytes])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('UTF-16 with no byte-order mark'),
    });
  }
});

test.each([
  ['ms24', [['pysol:24', 3]]],
  ['#MS24', [['pysol:24', 3]]],
  ['ms40000', [['kpat:40000', 1]]],
  ['40000', [['pysol:40000', 0]]],
  ['00000000-00000004-0000', [['pysol:40000', 0]]],
  ['ms32000', [['kpat:32000', -1]]],
  [
    'ms1-ms2',
    [
      ['pysol:1', 6],
      ['pysol:2', -5],
    ],
  ],
])('--pysol %s is read as PySolFC reads it', async (number, answers) => {
  const { stdout, stderr } = await underPar(['solve', '--json', '--pysol', number]);
  expect(jsonLines(stdout)).toMatchObject(
    answers.map(([source, perfect]) => ({ source, perfect })),
  );
  expect(stderr).toBe('');
});

test('deal 32000 stays ours, and a note gives PySolFC’s own', async () => {
  const { status, stdout, stderr } = await underPar(['solve', '--json', '--pysol', '32000']);
  expect([status, jsonLines(stdout)]).toMatchObject([0, [{ source: 'pysol:32000', perfect: -1 }]]);
  expect(stderr).toContain('PySolFC itself deals other cards');
  expect(stderr).toContain(makeBoard(disputedPysolDeal()));
});

test('each deal of a solver’s output is answered by name, and a lost one is noted', async () => {
  const output = (name: string, text: string) =>
    `[= Starting file ${name} =]\n${text}[= END of file ${name} =]\n`;
  const won = (number: bigint) =>
    `Solved!\n[START BOARD]\n${makeBoard(pysolDeal(number))}[END BOARD]\n`;
  const path = file(
    'all',
    output('a', 'Unsolved!\n') + output('b', won(2n)) + output('c', won(40_000n)),
  );
  const { status, stdout, stderr } = await underPar(['solve', '--json', path]);
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toMatchObject([
    { source: `${path}:b`, perfect: -5 },
    { source: `${path}:c`, perfect: 0 },
  ]);
  expect(stderr).toContain(`note: ${path}:a: has no board`);
  expect(await solveText(output('a', 'Unsolved!\n') + output('b', 'Solved!\n'))).toMatchObject({
    status: 2,
    stdout: '',
  });
});

test('a card that was left out is named before the verdict, in every form of output', async () => {
  const warning = makeBoard(pysolDeal(2n)).replace(' KH', '');
  const said =
    'standard input: 1 card is missing: KH. That is right only for a game in progress.\n';
  expect((await solveText(warning)).stdout).toMatch(
    new RegExp(`^${said}standard input \\(classic\\): `),
  );
  const { status, stdout, stderr } = await solveText(warning, '--json');
  expect([status, stderr]).toEqual([0, `note: ${said}`]);
  expect(jsonLines(stdout)).toMatchObject([{ source: '-', missing: ['KH'] }]);
  expect(await underPar(['board', '-'], [Buffer.from(warning)])).toEqual({
    status: 0,
    stdout: warning,
    stderr,
  });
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
  ['--pysol 100,200', 'a range such as 1-100'],
  ['--pysol ms2147483648', 'from 1 to 2147483647'],
  ['--pysol 0-3', 'start at 1'],
  ['--pysol 100000000000000000000', 'up to 20 digits'],
])('%s is refused', async (args, cause) => {
  expect(await underPar(['solve', ...args.split(' ')])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
