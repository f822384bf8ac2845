// Measures how common and how hard each level's deals are, and fails unless each level is harder
// than the one before.
import {
  DRAW,
  isCleared,
  legalMoves,
  type Level,
  LEVELS,
  play,
  playLine,
  type Position,
  type Random,
  randomDeal,
  startPosition,
  stockLeft,
  unwrap,
} from '@under-par/engine';
import { seededRandom, vet, type VettedDeal } from '@under-par/solver';
import { playOut, STRENGTHS } from '@under-par/solver/bots';

import { rowPrinter } from '../figures';

/** The blind bot wins so few of the hardest deals that it takes this many to tell them apart. */
const DEALS = 20_000;
/** It picks among equal runs by chance, so it plays each deal this often. */
const TRIES = 8;
/** The race bots are slower, and play the first deals once. */
const RACES = 1000;
const CAP_MS = 5 * 60_000;
/** A difference of this many standard errors is not taken for chance. */
const CLEAR = 3;
const BOTS = ['blind', ...STRENGTHS] as const;

const printRow = rowPrinter(11, 16);

/** Whether it wins by always playing the longest run, with no undo and no look at the stock. */
function blindBotWins(start: Position, random: Random): boolean {
  const position = unwrap(playLine(start, longestRun(start, random)));
  if (isCleared(position)) return true;
  return stockLeft(position) > 0 && blindBotWins(unwrap(play(position, DRAW)), random);
}

/** Any of equal runs. Taking the leftmost, as the grader does, would win every easy deal. */
function longestRun(position: Position, random: Random): string {
  const runs = legalMoves(position)
    .filter((move) => move !== DRAW)
    .map((move) => move + longestRun(unwrap(play(position, move)), random));
  const most = Math.max(...runs.map((run) => run.length));
  const longest = runs.filter((run) => run.length === most);
  return longest[random(Math.max(1, longest.length))] ?? '';
}

interface Estimate {
  readonly mean: number;
  readonly error: number;
}

function estimate(values: readonly number[]): Estimate {
  const average = (of: (value: number) => number): number =>
    values.reduce((sum, value) => sum + of(value), 0) / values.length;
  const mean = average((value) => value);
  return { mean, error: Math.sqrt(average((value) => (value - mean) ** 2) / (values.length - 1)) };
}

function measureLevel(level: Level): { share: number; wins: Estimate[] } {
  const [dealing, playing] = [
    seededRandom([LEVELS.indexOf(level), 0]),
    seededRandom([LEVELS.indexOf(level), 1]),
  ];
  const deals: VettedDeal[] = [];
  let shuffles = 0;
  for (; deals.length < DEALS; shuffles++) {
    const vetted = vet(level, randomDeal(dealing));
    if (vetted) deals.push(vetted);
  }

  const blind = deals.map(({ rules, deal }) => {
    const start = startPosition(rules, deal);
    const tries = Array.from({ length: TRIES }, () => blindBotWins(start, playing));
    return tries.filter(Boolean).length / TRIES;
  });
  const racers = STRENGTHS.map((bot) =>
    deals.slice(0, RACES).map(({ rules, deal }) => {
      const { attempt } = playOut(bot, { rules, deal, capMs: CAP_MS }, playing);
      return Number(isCleared(attempt.position));
    }),
  );
  return { share: DEALS / shuffles, wins: [blind, ...racers].map(estimate) };
}

/** By how many standard errors the second is below the first. */
function fall(easier: Estimate, harder: Estimate): number {
  return (easier.mean - harder.mean) / Math.hypot(easier.error, harder.error);
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

console.log(`Wins of the blind bot on ${DEALS} deals, and of each race bot in ${RACES} sprints.`);
console.log('In brackets, the fall from the level above, in standard errors.');
printRow('level', 'shuffles', ...BOTS);
let above: Estimate[] = [];
for (const level of LEVELS) {
  const { share, wins } = measureLevel(level);
  const falls = above.map((easier, bot) => fall(easier, wins[bot] ?? easier));
  const cells = wins.map(({ mean }, bot) => {
    const fallen = falls[bot];
    return percent(mean) + (fallen === undefined ? '' : ` (${fallen.toFixed(1)})`);
  });
  printRow(level, percent(share), ...cells);
  const [ofBlind = Infinity] = falls;
  if (ofBlind < CLEAR || falls.some((fallen) => fallen < -CLEAR)) {
    console.error(
      `FAILED ${level} is not clearly harder for the blind bot, or is easier for another`,
    );
    process.exitCode = 1;
  }
  above = wins;
}
