import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { unwrap } from '@under-par/engine';
import { afterAll, beforeEach, expect, test } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';
import { openGamesLog } from './games-log';

const folder = mkdtempSync(join(tmpdir(), 'under-par-'));
const log = join(folder, 'games.jsonl');
const GAME = { expected: -1, perfect: -3, blind: 2, longestRun: 4 };
const LOGGED = [
  { deal: 'wrap seed:1:2', ...GAME },
  { deal: 'classic seed:1:1', ...GAME },
  { deal: 'wrap seed:1:1', expected: -3, perfect: -5, blind: 0, longestRun: 8 },
]
  .map((entry) => JSON.stringify(entry))
  .join('\n');

beforeEach(() => writeFileSync(log, LOGGED));
afterAll(() => rmSync(folder, { recursive: true }));

const survey = (args: string) =>
  underPar(['survey', '--blind', '--rules', 'wrap', '--log', log, ...args.split(' ')]);

test('games in the log are not played again, and those of other surveys are left out', async () => {
  expect(await survey('--count 2')).toEqual({
    status: 0,
    stderr: '',
    stdout: `2 shuffles of seed 1, wrap rules, with 95% confidence intervals

Play                       Mean score                 Clears
perfect, seeing the stock   −4.00 (−5.96 to −2.04)    100.0% (34.2% to 100.0%)
best blind                  −2.00 (−3.96 to −0.04)     50.0% (9.5% to 90.5%)
always a longest run        +6.00 (+2.08 to +9.92)      0.0% (0.0% to 65.8%)
`,
  });
  expect(jsonLines((await survey('--count 2 --json')).stdout)).toMatchObject([
    { rules: 'wrap', seed: 1, deals: 2, blind: { mean: { value: -2 }, clears: { value: 0.5 } } },
  ]);
  expect((await survey('--count 2 --csv')).stdout).toMatch(
    /^wrap,blind,2,-2,-3.9\d+,-0.04\d+,0.5,/m,
  );
});

test('a deal that is past the memory ends the survey, and the log keeps its games', async () => {
  expect(await survey('--count 9 --memory 1')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: wrap seed:1:3: needs \d+ MB[^\n]*\n$/),
  });
  expect(readFileSync(log, 'utf8')).toBe(LOGGED);
});

test('a game that is added is there the next time', () => {
  unwrap(openGamesLog(log)).add('wrap pysol:7', GAME);
  const again = unwrap(openGamesLog(log));
  expect([again.find('wrap pysol:7'), again.find('wrap seed:1:1')]).toMatchObject([
    GAME,
    { blind: 0 },
  ]);
});

test.each(['notes', 'null', '{"deal":"wrap seed:1:3"}'])(
  'a log with %s is left alone',
  async (line) => {
    writeFileSync(log, `${LOGGED}\n${line}`);
    expect(await survey('--count 2')).toEqual({
      status: 2,
      stdout: '',
      stderr: `error: ${log}: line 4 is not a game of a blind survey\n`,
    });
    expect(readFileSync(log, 'utf8')).toBe(`${LOGGED}\n${line}`);
  },
);

test.each([
  ['--count 1', 'from 2 to 100000 deals'],
  ['--pysol 1-100001', 'from 2 to 100000 deals'],
  ['--memory 0', 'from 1 to'],
])('%s is refused', async (args, cause) => {
  expect(await survey(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
