import { formatScore } from '@under-par/engine';
import type { Sample, Survey } from '@under-par/solver';

import type { Job } from './survey-worker';

const BAR_WIDTH = 40;

const count = (number: number): string => number.toLocaleString('en');
const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;

export function textReport({ rules, sample }: Job, survey: Survey): string {
  const { deals, winnable, share, interval, meanPerfect, histogram } = survey;
  const most = Math.max(...histogram.map((row) => row.deals));
  const width = Math.max(count(most).length, 'Deals'.length);
  const cells = (perfect: string, amount: string, part: string): string =>
    `${perfect.padStart(7)}  ${amount.padStart(width)}  ${part.padStart(8)}`;
  return lines([
    `${describeSample(sample)}, ${rules} rules`,
    `Winnable: ${percent(share)} (${count(winnable)} of ${count(deals)})`,
    `95% confidence interval: ${interval.map(percent).join(' to ')}`,
    `Mean perfect score: ${meanPerfect.toFixed(2).replace('-', '−')}`,
    '',
    cells('Perfect', 'Deals', 'Share'),
    ...histogram.map((row) => {
      const bar = '█'.repeat(Math.round((BAR_WIDTH * row.deals) / most));
      const figures = cells(formatScore(row.perfect), count(row.deals), percent(row.deals / deals));
      return `${figures}  ${bar}`.trimEnd();
    }),
  ]);
}

export function jsonReport({ rules, sample }: Job, survey: Survey): string {
  const source = 'seed' in sample ? { seed: sample.seed } : { pysol: pysolRange(sample) };
  return lines([JSON.stringify({ rules, ...source, ...survey })]);
}

/** One table, so the survey's own figures repeat on each row of the histogram. */
export function csvReport({ rules }: Job, survey: Survey): string {
  const overall = [survey.deals, survey.share, ...survey.interval];
  return lines([
    'rules,perfect,deals,share,total_deals,winnable_share,winnable_low,winnable_high',
    ...survey.histogram.map(({ perfect, deals }) =>
      [rules, perfect, deals, deals / survey.deals, ...overall].join(','),
    ),
  ]);
}

function describeSample(sample: Sample): string {
  return 'seed' in sample
    ? `${count(sample.count)} ${sample.count === 1 ? 'shuffle' : 'shuffles'} of seed ${sample.seed}`
    : `PySolFC deals ${pysolRange(sample)}`;
}

function pysolRange(sample: { firstPysol: bigint; count: number }): string {
  return `${sample.firstPysol}-${sample.firstPysol + BigInt(sample.count - 1)}`;
}

function lines(rows: readonly string[]): string {
  return rows.map((row) => `${row}\n`).join('');
}
