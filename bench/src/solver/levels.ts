// Measures how common and how hard each level's deals are, and fails unless each is the harder.
import { isCleared, type Level, LEVELS, randomDeal, startPosition } from '@under-par/engine';
import { seededRandom, vet, type VettedDeal } from '@under-par/solver';
import { playOut, STRENGTHS } from '@under-par/solver/bots';

import { blindBotWins } from './blind-bot';
import { printRow } from './print-row';

/** The blind bot wins so few of the hardest deals that it takes this many to tell them apart. */
const DEALS = 10_000;
/** The race bots are slower, and play the first of them. */
const RACES = 500;
const CAP_MS = 5 * 60_000;
const BOTS = ['blind', ...STRENGTHS] as const;

interface Outcome {
  readonly wins: number;
  readonly games: number;
}

function measureLevel(level: Level): { share: number; records: Outcome[] } {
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

  const records = BOTS.map((bot) => {
    const games = bot === 'blind' ? deals : deals.slice(0, RACES);
    const won = games.filter(({ rules, deal }) =>
      bot === 'blind'
        ? blindBotWins(startPosition(rules, deal), playing)
        : isCleared(playOut(bot, { rules, deal, capMs: CAP_MS }, playing).attempt.position),
    );
    return { wins: won.length, games: games.length };
  });
  return { share: DEALS / shuffles, records };
}

/** By how many standard errors the second record is worse than the first. */
function gap(easier: Outcome, harder: Outcome): number {
  const rate = ({ wins, games }: Outcome): number => wins / games;
  const variance = (record: Outcome): number => (rate(record) * (1 - rate(record))) / record.games;
  return (rate(easier) - rate(harder)) / Math.sqrt(variance(easier) + variance(harder));
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

console.log(`Wins of the blind bot in ${DEALS} deals, and of each race bot in ${RACES} sprints.`);
console.log('In brackets, the fall from the level above, in standard errors.');
printRow('level', 'shuffles', ...BOTS);
let above: Outcome[] = [];
for (const level of LEVELS) {
  const { share, records } = measureLevel(level);
  const gaps = above.map((easier, bot) => gap(easier, records[bot] ?? easier));
  const cells = records.map(({ wins, games }, bot) => {
    const fall = gaps[bot];
    return percent(wins / games) + (fall === undefined ? '' : ` (${fall.toFixed(1)})`);
  });
  printRow(level, percent(share), ...cells);
  if (!gaps.every((fall) => fall > 0)) {
    console.error(`FAILED ${level} is not harder for every bot`);
    process.exitCode = 1;
  }
  above = records;
}
