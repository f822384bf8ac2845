import { availableParallelism } from 'node:os';

import { type Rules, RULES } from '@under-par/engine';
import { DISPUTED_PYSOL_NUMBER, type Sample, summarise } from '@under-par/solver';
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
import { csvReport, jsonReport, textReport } from './report';
import { countInThreads } from './threads';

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
