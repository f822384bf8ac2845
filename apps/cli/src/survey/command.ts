import { availableParallelism } from 'node:os';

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

import { memoryOption, requireFlag } from '../blind';
import {
  type DealRange,
  DISPUTED_NOTE,
  hasDisputedDeal,
  parsePysolRange,
  wholeNumber,
} from '../number-options';
import { note, print, type Terminal } from '../terminal';
import { BLIND_DEALS, blindCsv, blindJson, blindText, surveyBlind } from './blind';
import { startProgressBar } from './progress-bar';
import type { Job } from './survey-worker';
import { shareOut } from './threads';
import { count, describeSample, lines, sourceOf } from './words';

interface SurveyOptions {
  readonly rules: Rules;
  readonly count: number;
  readonly seed: number;
  readonly pysol?: DealRange;
  readonly threads: number;
  readonly json?: true;
  readonly csv?: true;
  readonly blind?: true;
  readonly memory: number;
  readonly log?: string;
}

const MOST_DEALS = 1_000_000_000_000;
const HIGHEST_SEED = 2 ** 32 - 1;
const MOST_THREADS = 256;

const EXAMPLES = `
Examples:
  under-par survey
  under-par survey --rules wrap --count 1000000 --seed 1
  under-par survey --pysol 1-32000 --csv > scores.csv
  under-par survey --blind --rules wrap --log games.jsonl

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
    .option(
      '--blind',
      `compare best blind play with others, on ${BLIND_DEALS.usual} shuffles by default`,
    )
    .option('--log <file>', 'with --blind: keep each game in this file, and skip those that it has')
    .addOption(memoryOption())
    .option('--json', 'print a line of JSON')
    .addOption(new Option('--csv', 'print the histogram as CSV').conflicts('json'))
    .addHelpText('after', EXAMPLES)
    .action(async (options: SurveyOptions, command: Command) => {
      const { rules, seed, pysol, threads, json, csv, blind, memory, log } = options;
      const isGiven = (option: string): boolean => command.getOptionValueSource(option) === 'cli';
      const count = blind && !isGiven('count') ? BLIND_DEALS.usual : options.count;
      const job = { rules, sample: pysol ? sampleOf(pysol) : { count, seed } };
      requireFlag(command, 'blind', ['memory', 'log']);
      if (pysol && hasDisputedDeal(pysol)) note(terminal, `${DISPUTED_NOTE}.`);
      if (blind) {
        const { least, most } = BLIND_DEALS;
        if (job.sample.count < least || job.sample.count > most) {
          command.error(`error: a blind survey takes from ${least} to ${most} deals`);
        }
        const given = isGiven('threads') ? threads : undefined;
        const survey = await surveyBlind(job, { memory, log, threads: given }, terminal);
        const report = json ? blindJson : csv ? blindCsv : blindText;
        if (survey) await print(terminal, report(job, survey));
        return;
      }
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
  return lines([JSON.stringify({ rules, ...sourceOf(sample), ...survey })]);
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

/** Solves a sample's batches in worker threads. */
async function countInThreads(
  job: Job,
  threads: number,
  onProgress: (deals: number) => void,
): Promise<Tally> {
  const batches = batchCount(job.sample);
  const total: Tally = new Map();
  let next = 0;
  await shareOut(
    job,
    Math.min(threads, batches),
    () => (next < batches ? next++ : undefined),
    (counts) => {
      addTally(total, counts as Tally);
      onProgress(dealsIn(total));
    },
  );
  return total;
}
