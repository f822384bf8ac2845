import { availableParallelism } from 'node:os';

import {
  type BlindGame,
  type BlindSurvey,
  type Figure,
  type Finished,
  type Player,
  summariseBlind,
} from '@under-par/solver/blind';

import { formatExpected, MEGABYTE, reportUnfinished, type Unfinished } from '../blind';
import { reportBadInput, type Terminal } from '../terminal';
import { openGamesLog } from './games-log';
import { startProgressBar } from './progress-bar';
import type { Job } from './survey-worker';
import { shareOut } from './threads';
import { describeSample, lines, sourceOf } from './words';

export const BLIND_DEALS = { usual: 200, least: 2, most: 100_000 };

/** What the costliest deal can need. By default, no thread has less unless it is the only one. */
const THREAD_MEGABYTES = 3200;

const PLAYERS: readonly (readonly [Player, name: string])[] = [
  ['perfect', 'perfect, seeing the stock'],
  ['blind', 'best blind'],
  ['longestRun', 'always a longest run'],
];

interface BlindOptions {
  readonly memory: number;
  readonly threads: number | undefined;
  readonly log: string | undefined;
}

/** Plays each deal that the log lacks. Gives nothing if it failed, and has then said why. */
export async function surveyBlind(
  job: Job,
  { memory, threads, log: file }: BlindOptions,
  terminal: Terminal,
): Promise<BlindSurvey | undefined> {
  const log = openGamesLog(file);
  if (!log.ok) {
    reportBadInput(terminal, `${file ?? ''}: ${log.message}`);
    return undefined;
  }
  const names = Array.from({ length: job.sample.count }, (_, index) => nameOfDeal(job, index));
  const waiting = names.flatMap((name, index) => (log.value.find(name) ? [] : index));
  const fitting = Math.max(Math.floor(memory / THREAD_MEGABYTES), 1);
  const workers = Math.min(threads ?? Math.min(availableParallelism(), fitting), waiting.length);

  const refusals: [name: string, Unfinished][] = [];
  const bar = startProgressBar(terminal, Math.max(waiting.length, 1));
  let played = 0;
  await shareOut(
    { ...job, blind: { bytes: (memory * MEGABYTE) / workers } },
    workers,
    // Leaving out the costly deals would bias the figures, so one refusal ends the survey.
    () => (refusals.length > 0 ? undefined : waiting.shift()),
    (answer, index) => {
      const [game, name] = [answer as Finished<BlindGame>, nameOfDeal(job, index)];
      if (game.ok) log.value.add(name, game.value);
      else refusals.push([name, game]);
      bar.show(++played);
    },
  ).finally(bar.remove);

  for (const [name, refusal] of refusals) reportUnfinished(terminal, name, refusal);
  if (refusals.length > 0) return undefined;
  return summariseBlind(names.flatMap((name) => log.value.find(name) ?? []));
}

function nameOfDeal({ rules, sample }: Job, index: number): string {
  return 'seed' in sample
    ? `${rules} seed:${sample.seed}:${index + 1}`
    : `${rules} pysol:${sample.firstPysol + BigInt(index)}`;
}

export function blindText({ rules, sample }: Job, survey: BlindSurvey): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const figure = ({ value, interval }: Figure, format: (value: number) => string): string =>
    `${format(value).padStart(6)} (${interval.map(format).join(' to ')})`;
  const row = (name: string, mean: string, clears: string): string =>
    name.padEnd(27) + mean.padEnd(27) + clears;
  return lines([
    `${describeSample(sample)}, ${rules} rules, with 95% confidence intervals`,
    '',
    row('Play', 'Mean score', 'Clears'),
    ...PLAYERS.map(([player, name]) =>
      row(
        name,
        figure(survey[player].mean, formatExpected),
        figure(survey[player].clears, percent),
      ),
    ),
  ]);
}

export function blindJson({ rules, sample }: Job, survey: BlindSurvey): string {
  return lines([JSON.stringify({ rules, ...sourceOf(sample), ...survey })]);
}

export function blindCsv({ rules }: Job, survey: BlindSurvey): string {
  return lines([
    'rules,play,deals,mean,mean_low,mean_high,clears,clears_low,clears_high',
    ...PLAYERS.map(([player]) => {
      const { mean, clears } = survey[player];
      return [
        rules,
        player,
        survey.deals,
        mean.value,
        ...mean.interval,
        clears.value,
        ...clears.interval,
      ].join(',');
    }),
  ]);
}
