import { startPosition } from '@under-par/engine';
import { pysolDeal, solve } from '@under-par/solver';
import { expect, test } from 'vitest';

import { jsonLines, underPar } from '../testing/command-line';

const survey = (args: string) => underPar(['survey', ...args.split(' ')]);

test('the text has the share, its interval and the histogram', async () => {
  const scores = [1n, 2n, 3n].map((n) => solve(startPosition('wrap', pysolDeal(n))).perfect);
  expect(scores).toEqual([-3, -7, -5]);
  const bar = '█'.repeat(40);
  expect(await survey('--rules wrap --pysol 1-3')).toEqual({
    status: 0,
    stderr: '',
    stdout: `PySolFC deals 1-3, wrap rules
Winnable: 100.000% (3 of 3)
95% confidence interval: 43.850% to 100.000%
Mean perfect score: −5.00

Perfect  Deals     Share
     −7      1   33.333%  ${bar}
     −6      0    0.000%
     −5      1   33.333%  ${bar}
     −4      0    0.000%
     −3      1   33.333%  ${bar}
`,
  });
});

test('the number of threads changes nothing, and CSV has the figures of JSON', async () => {
  const [json, csv] = await Promise.all([
    survey('--count 1100 --seed 7 --threads 1 --json'),
    survey('--count 1100 --seed 7 --threads 3 --csv'),
  ]);
  const [{ histogram, share, interval, ...rest }] = jsonLines(json.stdout) as [
    { histogram: { perfect: number; deals: number }[]; share: number; interval: number[] },
  ];
  expect(rest).toMatchObject({ rules: 'classic', seed: 7, deals: 1100 });
  expect(csv.stdout.trimEnd().split('\n')).toEqual([
    'rules,perfect,deals,share,total_deals,winnable_share,winnable_low,winnable_high',
    ...histogram.map(({ perfect, deals }) =>
      ['classic', perfect, deals, deals / 1100, 1100, share, ...interval].join(),
    ),
  ]);
});

test('a range with deal 32000 says that PySolFC itself deals it otherwise', async () => {
  const { stdout, stderr } = await survey('--pysol 31999-32001 --threads 1 --json');
  expect(jsonLines(stdout)).toMatchObject([{ deals: 3 }]);
  expect(stderr).toMatch(/^note: pysol:32000 .* PySolFC itself deals other cards/);
});

test.each([
  ['--pysol ms1-40000', 'only up to 32000'],
  ['--count 0', 'from 1 to'],
  ['--count 1e6', "'1e6' is invalid"],
  ['--seed 4294967296', 'from 0 to 4294967295'],
  ['--threads 257', 'from 1 to 256'],
  ['--json --csv', 'cannot be used with'],
  ['--pysol 1-9 --seed 2', 'cannot be used with'],
  ['--pysol 1-99999999999999999999', 'The most is'],
])('%s is refused', async (args, cause) => {
  expect(await survey(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
