import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

import { formatScore, type Rules, RULES } from '@under-par/engine';
import {
  addTally,
  batchCount,
  dealsIn,
  DISPUTED_PYSOL_NUMBER,
  type Sample,
  summarise,
  type Survey,
  type Tally,
} from '@under-par/solver';
import { type Command, InvalidArgumentError, Option } from 'commander';

import {
  type DealRange,
  DISPUTED_NOTE,
  hasDisputedDeal,
  parsePysolRange,
  wholeNumber,
} from '../number-options';
import { note, print, type Terminal } from '../terminal';
import { startProgressBar } from './progress-bar';
import type { Job } from './survey-worker';

interface SurveyOptions {
  readonly rules: Rules;
  readonly count: number;
  readonly seed: number;
  readonly pysol?: DealRange;
  readonly threads: number;
  readonly json?: true;
  readonly csv?: true;
}

const MOST_DEALS = 1_000_000_000_000;
const HIGHEST_SEED = 2 ** 32 - 1;
const MOST_THREADS = 256;

const EXAMPLES = `
Examples:
  under-par survey
  under-par survey --rules wrap --count 1000000 --seed 1
  under-par survey --pysol 1-32000 --csv > scores.csv

A seed gives the same shuffles on every machine, with any number of threads.`;

export function addSurveyCommand(program: Command, terminal: Terminal): void {
  program
    .command('survey')
    .summary('measure how many deals can be won')
    .description(
      'Solve many deals on all cores. Print the share that is winnable, with its confidence ' +
        'interval, and a histogram of perfect scores.',
    )
    .addOption(new Option('--rules <rules>', 'the rules').choices(RULES).default('classic'))
    .option('--count <count>', 'how many shuffles', wholeNumber(1, MOST_DEALS), 10_000)
    .option('--seed <seed>', 'which shuffles', wholeNumber(0, HIGHEST_SEED), 1)
    .addOption(
      new Option('--pysol <range>', 'take PySolFC deals in place of shuffles, such as 1-32000')
        .argParser(parseSurveyRange)
        .conflicts(['count', 'seed']),
    )
    .addOption(
      new Option('--threads <threads>', 'how many threads')
        .argParser(wholeNumber(1, MOST_THREADS))
        .default(availableParallelism(), 'one for each core'),
    )
    .option('--json', 'print a line of JSON')
    .addOption(new Option('--csv', 'print the histogram as CSV').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(async ({ rules, count, seed, pysol, threads, json, csv }: SurveyOptions) => {
      if (pysol && hasDisputedDeal(pysol)) note(terminal, `${DISPUTED_NOTE}.`);
      const job = { rules, sample: pysol ? sampleOf(pysol) : { count, seed } };
      const bar = startProgressBar(terminal, job.sample.count);
      const counts = await countInThreads(job, threads, bar.show).finally(bar.remove);
      const report = json ? jsonReport : csv ? csvReport : textReport;
      await print(terminal, report(job, summarise(counts)));
    });
}

function parseSurveyRange(text: string): DealRange {
  const range = parsePysolRange(text);
  if (range.program === 'kpat' && range.last > DISPUTED_PYSOL_NUMBER) {
    throw new InvalidArgumentError(
      `A survey takes "ms" numbers only up to ${DISPUTED_PYSOL_NUMBER}.`,
    );
  }
  if (sampleOf(range).count > MOST_DEALS)
    throw new InvalidArgumentError(`The most is ${MOST_DEALS} deals.`);
  return range;
}

function sampleOf({ first, last }: DealRange): Sample {
  return { firstPysol: first, count: Number(last - first + 1n) };
}

const BAR_WIDTH = 40;

const count = (number: number): string => number.toLocaleString('en');
const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;

function textReport({ rules, sample }: Job, survey: Survey): string {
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

function jsonReport({ rules, sample }: Job, survey: Survey): string {
  const source = 'seed' in sample ? { seed: sample.seed } : { pysol: pysolRange(sample) };
  return lines([JSON.stringify({ rules, ...source, ...survey })]);
}

/** One table, so the survey's own figures repeat on each row of the histogram. */
function csvReport({ rules }: Job, survey: Survey): string {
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

/** Solves a sample in worker threads, each taking the next batch as soon as it is free. */
async function countInThreads(
  job: Job,
  threads: number,
  onProgress: (deals: number) => void,
): Promise<Tally> {
  const batches = batchCount(job.sample);
  const total: Tally = new Map();
  let next = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (next < batches) {
      worker.postMessage(next++);
      const [counts] = (await once(worker, 'message')) as [Tally];
      addTally(total, counts);
      onProgress(dealsIn(total));
    }
  }

  const workers = Array.from({ length: Math.min(threads, batches) }, () => startWorker(job));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}

function startWorker(workerData: Job): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('./survey-worker.js', import.meta.url), { workerData });
  }
  // From source, a worker must register the TypeScript loader for itself.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const entry = JSON.stringify(new URL('./survey-worker.ts', import.meta.url));
  const code = `import(${loader}).then((tsx) => (tsx.register(), import(${entry})))`;
  return new Worker(code, { eval: true, workerData });
}
