// Times the blind solver's kernel against its plain version on whole deals, and checks their answers.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { isRules, parseBoard, type Position, RULES, startPosition } from '@under-par/engine';
import { type Backend, backend, pysolDeal } from '@under-par/solver';
import { type Cost, solveBlind } from '@under-par/solver/blind';

import { median, rowPrinter } from '../figures';
import type { Run } from './blind-race';
import { runAndReport } from './exit';
import { SetupError } from './settings';

const TOLERANCE = 0.02;
const TARGET_RATIO = 20;
const TARGET_BYTES = 1e9;
const USAGE = 'Give a file of expected scores or --deals N, and perhaps --run kernel or neither.';
const RUNS = new Map<string, readonly Backend[]>([
  ['both', ['webassembly', 'typescript']],
  ['kernel', ['webassembly']],
  ['neither', []],
]);

interface Case {
  readonly name: string;
  readonly start: Position;
  readonly expected?: number;
}

const printRow = rowPrinter(18, 11);

function benchmark(cases: readonly Case[], backends: readonly Backend[]): string[] {
  console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}\n`);
  printRow('deal', 'states', 'memory', 'kernel', 'plain', 'ratio', 'reference', 'kernel', 'plain');
  const results = cases.map((each) => {
    const { states, bytes } = costOf(each.start);
    const runs = race(each.start, backends);
    const [kernel = NaN, plain = NaN] = runs.map(({ seconds }) => seconds);
    const scores = [each.expected, ...runs.map(({ expected }) => expected)];
    const figures = [states / 1e9, bytes / 1e9, kernel, plain, plain / kernel];
    printRow(each.name, ...cells(figures), ...scores.map((score) => score?.toFixed(4) ?? '-'));
    const known = scores.filter((score) => score !== undefined);
    const agrees = Math.max(...known) - Math.min(...known) <= TOLERANCE;
    return { name: each.name, figures, bytes, agrees };
  });
  const medians = [0, 1, 2, 3, 4].map((at) =>
    median(results.map(({ figures }) => figures[at] ?? NaN)),
  );
  printRow('median', ...cells(medians));
  const within = results.filter(({ bytes }) => bytes <= TARGET_BYTES).length;
  console.log(`\nThe aim is ${TARGET_RATIO}x in 1 GB. ${within} of ${cases.length} fit in 1 GB.`);
  return results.filter(({ agrees }) => !agrees).map(({ name }) => `${name}: the scores differ`);
}

function cells(figures: readonly number[]): string[] {
  const units = [' G', ' GB', ' s', ' s', 'x'];
  return figures.map((figure, at) =>
    isNaN(figure) ? '-' : figure.toPrecision(3) + (units[at] ?? ''),
  );
}

function costOf(start: Position): Cost {
  const refusal = solveBlind(start, 0, { budget: { states: 0 } });
  if (refusal.ok || refusal.code === 'cancelled') throw new Error('It should cost something');
  return refusal.needs;
}

/** Each deal has a fresh process, since V8 runs the plain version faster the first time. */
function race(start: Position, backends: readonly Backend[]): Run[] {
  if (backends.length === 0) return [];
  const script = fileURLToPath(new URL('./blind-race.ts', import.meta.url));
  const args = [...process.execArgv, script, JSON.stringify([start, backends])];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Run[];
}

/** Rows of rules, expected score and board, with tabs between them and " / " for a line's end. */
function casesIn(file: string): Case[] {
  const text = orSetupError(() => readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8'));
  const [, ...rows] = text.trim().split('\n');
  if (rows.length === 0) throw new SetupError(`${file} has no rows below its heading.`);
  return rows.map((row, index) => {
    const [rules = '', score = '', board = ''] = row.split('\t');
    const [expected, deal] = [parseFloat(score), parseBoard(board.replaceAll(' / ', '\n'))];
    if (!isRules(rules) || isNaN(expected) || !deal.ok) {
      throw new SetupError(`${file}, line ${index + 2}: expected rules, a score and a board.`);
    }
    return { name: `${rules} row ${index + 1}`, start: startPosition(rules, deal.value), expected };
  });
}

function pysolCases(count: string): Case[] {
  if (!/^[1-9]\d{0,2}$/.test(count)) throw new SetupError('--deals takes 1 to 999.');
  return RULES.flatMap((rules) =>
    Array.from({ length: Number(count) }, (_, index) => ({
      name: `${rules} ${index + 1}`,
      start: startPosition(rules, pysolDeal(BigInt(index + 1))),
    })),
  );
}

function orSetupError<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new SetupError(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  }
}

runAndReport(() => {
  const { values, positionals } = orSetupError(() =>
    parseArgs({
      allowPositionals: true,
      options: {
        deals: { type: 'string', default: '3' },
        run: { type: 'string', default: 'both' },
      },
    }),
  );
  if (backend() !== 'webassembly') throw new SetupError('WebAssembly SIMD does not run here.');
  const cases = positionals.length > 0 ? positionals.flatMap(casesIn) : pysolCases(values.deals);
  const backends = RUNS.get(values.run);
  if (!backends) throw new SetupError(USAGE);
  return benchmark(cases, backends);
});
