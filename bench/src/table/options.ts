import { parseArgs } from 'node:util';

import { isLevel, type Level, LEVELS } from '@under-par/engine';

const PARTS = ['weight', 'latency', 'lighthouse'] as const;
export type Part = (typeof PARTS)[number];

export interface Options {
  readonly parts: readonly Part[];
  readonly levels: readonly Level[];
  /** How many times "next deal" is timed at each level. */
  readonly deals: number;
  /** How many times Lighthouse audits each page. */
  readonly runs: number;
  /** How many times Chromium is told to slow the CPU. */
  readonly slowdown: number;
}

export const USAGE = `[${PARTS.join('] [')}] [--level LEVEL]... [--deals 20] [--runs 3] [--slowdown 4]`;

/** Throws, with the cause, on anything that it does not know. */
export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      level: { type: 'string', multiple: true, default: [...LEVELS] },
      deals: { type: 'string', default: '20' },
      runs: { type: 'string', default: '3' },
      slowdown: { type: 'string', default: '4' },
    },
  });
  return {
    parts: positionals.length > 0 ? positionals.map(part) : PARTS,
    levels: values.level.map(level),
    deals: count('deals', values.deals),
    runs: count('runs', values.runs),
    slowdown: count('slowdown', values.slowdown),
  };
}

function part(name: string): Part {
  const found = PARTS.find((known) => known === name);
  if (!found) throw new Error(`There is no part called "${name}".`);
  return found;
}

function level(name: string): Level {
  if (!isLevel(name)) throw new Error(`There is no level called "${name}".`);
  return name;
}

function count(option: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option} takes a whole number from 1.`);
  return Number(text);
}
