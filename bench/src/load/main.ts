// Simulated people against the production build. docs/performance/load.md has the method.
import { parseArgs } from 'node:util';

import { leak } from './leak';
import { backup, floods, judging } from './scenarios/bystander';
import { compare, SIDES } from './scenarios/compare';
import { bigRoom, race, visit } from './scenarios/costs';
import { bots, journeys, medal, medalEmbedded, midnight, rated } from './scenarios/crowds';
import type { Options } from './scenarios/run';
import { standings, tournament } from './scenarios/tournaments';
import { bare, boardgame, embedded, nodes, steady } from './steady';

/** These run on the first release too, as far as it has what they use. */
const SCENARIOS = new Map(
  Object.entries({
    journeys,
    midnight,
    bots,
    rated,
    medal,
    'medal-embedded': medalEmbedded,
    tournament,
    standings,
    'big-room': bigRoom,
    visit,
    race,
    floods,
    backup,
    judging,
    steady,
  }),
);
/** These run on today's code alone, and take only `--seconds`. */
const PARTS = new Map(Object.entries({ bare, boardgame, nodes, embedded, leak }));

const USAGE = `Usage: npm run bench:load -- [NAME]... [--short] [--side release|today] [--players N,N...]
         [--seconds N] [--runs N] [--pace N] [--first-visits PERCENT]
Names: ${[...SCENARIOS.keys(), ...PARTS.keys()].join(', ')}`;

/** Throws, with the cause, on anything that it does not know. */
function readArguments() {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      short: { type: 'boolean' },
      side: text,
      players: text,
      seconds: text,
      runs: text,
      pace: text,
      'first-visits': text,
    },
  });
  const { players, seconds, runs, pace, 'first-visits': firstVisits, side, short } = values;
  const unknown = positionals.find((name) => !SCENARIOS.has(name) && !PARTS.has(name));
  if (unknown !== undefined) throw new Error(`There is nothing called "${unknown}".`);
  const sides = SIDES.filter((one) => side === undefined || one === side);
  if (sides.length === 0) throw new Error('--side takes release or today.');
  const counts = players?.split(',').map((one) => number('players', one, WHOLE));
  const options: Partial<Options> = {
    ...(counts && { players: counts as [number, ...number[]] }),
    ...(seconds !== undefined && { seconds: number('seconds', seconds, WHOLE) }),
    ...(runs !== undefined && { runs: number('runs', runs, WHOLE) }),
    ...(pace !== undefined && { pace: number('pace', pace, POSITIVE) }),
    ...(firstVisits !== undefined && { firstVisits: number('first-visits', firstVisits, PERCENT) }),
  };
  return { names: positionals.length > 0 ? positionals : ['journeys'], sides, short, options };
}

const WHOLE = [/^[1-9]\d*$/, 'a whole number from 1'] as const;
const POSITIVE = [/^(?=.*[1-9])\d+(\.\d+)?$/, 'a number above 0'] as const;
const PERCENT = [/^(100|\d\d?)$/, 'a whole number from 0 to 100'] as const;

function number(option: string, text: string, [pattern, words]: readonly [RegExp, string]): number {
  if (!pattern.test(text)) throw new Error(`--${option} takes ${words}.`);
  return Number(text);
}

let asked: ReturnType<typeof readArguments>;
try {
  asked = readArguments();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
if (process.platform !== 'linux') {
  console.error('This reads CPU time and memory from /proc, so it needs Linux.');
  process.exit(2);
}

const { names, sides, short, options } = asked;
for (const name of names) {
  const scenario = SCENARIOS.get(name);
  if (!scenario) await PARTS.get(name)?.(options.seconds);
  else {
    const shortened = short && { ...scenario.short, runs: 1 };
    await compare(scenario, sides, { ...scenario.defaults, ...shortened, ...options });
  }
}
