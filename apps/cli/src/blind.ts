// What the commands that run the blind solver share: its memory, its refusals and its numbers.
import { freemem, totalmem } from 'node:os';

import type { Finished, TaskOptions, Watcher } from '@under-par/solver/blind';
import { type Command, Option } from 'commander';

import { wholeNumber } from './number-options';
import { startProgressBar } from './survey/progress-bar';
import { BAD_INPUT, type Terminal } from './terminal';

export const MEGABYTE = 1_000_000;
const MOST_MEGABYTES = 1_000_000;

export type Unfinished = Exclude<Finished<never>, { ok: true }>;

export function memoryOption(): Option {
  return new Option('--memory <MB>', 'the most memory for blind solving')
    .argParser(wholeNumber(1, MOST_MEGABYTES))
    .default(spareMegabytes(), 'what the machine can spare');
}

/** Refuses options that mean nothing without a flag. */
export function requireFlag(command: Command, flag: string, options: readonly string[]): void {
  const stray = options.find((option) => command.getOptionValueSource(option) === 'cli');
  if (stray && !command.getOptionValue(flag)) command.error(`error: --${stray} needs --${flag}`);
}

/** Only Linux counts its file cache as free, so elsewhere the free figure means little. */
function spareMegabytes(): number {
  // With no limit from a container, this is 0 or undefined.
  const total = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const spare = process.platform === 'linux' ? 0.8 * Math.min(total, freemem()) : total / 2;
  return Math.floor(spare / MEGABYTE);
}

/** Runs the blind solver within some memory, under a progress bar. */
export function runBlind<Value>(
  terminal: Terminal,
  megabytes: number,
  work: (options: TaskOptions & Watcher) => Value,
): Value {
  const bar = startProgressBar(terminal, 1);
  try {
    return work({ budget: { bytes: megabytes * MEGABYTE }, onProgress: bar.show });
  } finally {
    bar.remove();
  }
}

/** Prints why there is no answer, and makes the run end as one that could not do its work. */
export function reportUnfinished(terminal: Terminal, title: string, refusal: Unfinished): void {
  terminal.stderr.write(`error: ${title}: ${causeOf(refusal)}\n`);
  // Bad input, if there was any, keeps its status.
  if (terminal.exitCode !== BAD_INPUT) terminal.exitCode = 1;
}

function causeOf(refusal: Unfinished): string {
  if (refusal.code === 'cancelled') return 'was cancelled';
  const needs = `needs ${Math.ceil(refusal.needs.bytes / MEGABYTE)} MB to solve blind`;
  return refusal.code === 'over-budget'
    ? `${needs}, which is more than it may use; --memory sets that`
    : `${needs}, and the machine would not give that much`;
}

/** Strokes for a program. Later digits would be the kernel's rounding. */
export function roundStrokes(strokes: number): number {
  return Number(strokes.toFixed(4)) || 0;
}

/** An expected score for a person: `−1.25`, `0.00` or `+4.50`. */
export function formatExpected(score: number): string {
  const digits = Math.abs(score).toFixed(2);
  return (Number(digits) === 0 ? '' : score < 0 ? '−' : '+') + digits;
}
