// Whether ratings put bots of known strength in order. docs/rated-races.md has the method.
import {
  act,
  type Deal,
  DRAW,
  legalMoves,
  PLAIN_RULES,
  type Random,
  shuffle,
  startAttempt,
  unwrap,
} from '@under-par/engine';
import { compareOutcomes, type Outcome, placeAmong } from '@under-par/protocol';
import { afterRace, isProvisional, NEW_PLAYER, type Skill } from '@under-par/server/glicko';
import { findPlainDeal, seededRandom } from '@under-par/solver';
import { pauseAfter, plan, type Strength } from '@under-par/solver/bots';

import { mean, median, percent, round } from './figures';

/** Each is one of the site's bots, which overlooks this percentage of its runs and draws instead. */
const BOTS: readonly (readonly [name: string, strength: Strength, overlooks: number])[] = [
  ['pro', 'pro', 0],
  ['rookie', 'rookie', 0],
  ['rookie, overlooking 10%', 'rookie', 10],
  ['rookie, overlooking 25%', 'rookie', 25],
  ['rookie, overlooking 45%', 'rookie', 45],
];
const DEALS = 10_000;
const TRIALS = 1000;
const RACES = 200;
const SHOWN = [1, 5, 10, 20, 50, 100, 200];

function outcomeOf(
  [, strength, overlooks]: (typeof BOTS)[number],
  deal: Deal,
  random: Random,
): Outcome {
  let attempt = startAttempt(PLAIN_RULES, deal);
  let timeMs = pauseAfter(strength, '', random);
  for (let moves; (moves = legalMoves(attempt.position)).length > 0;) {
    const isOverlooked = moves.includes(DRAW) && random(100) < overlooks;
    for (const action of isOverlooked ? DRAW : plan(strength, attempt, random)) {
      attempt = unwrap(act(attempt, action, timeMs));
      timeMs += pauseAfter(strength, action, random);
    }
  }
  return { best: attempt.best.score, timeMs: attempt.best.timeMs };
}

const random = seededRandom([1]);
const compare = (a: Outcome, b: Outcome): number => compareOutcomes('speed', a, b);
/** For each deal, how each bot did on it. */
const results = Array.from({ length: DEALS }, () => {
  const { deal } = findPlainDeal(random);
  return BOTS.map((bot) => outcomeOf(bot, deal, random));
});

/** Everyone's skill after each round. In a round all race once, in groups of this size or less. */
function season(size: number): Skill[][] {
  let skills = BOTS.map(() => NEW_PLAYER);
  return Array.from({ length: RACES }, () => {
    const order = shuffle([...BOTS.keys()], random);
    // An odd one out joins the last race.
    const raceOf = (bot: number): number =>
      Math.min(Math.floor(order.indexOf(bot) / size), Math.floor(BOTS.length / size) - 1);
    const deals = BOTS.map(() => results[random(DEALS)] ?? []);
    const racers = skills.flatMap((skill, bot) => {
      const outcome = deals[raceOf(bot)]?.[bot];
      return outcome ? { ...skill, ...outcome, race: raceOf(bot) } : [];
    });
    const placed = racers.map((racer) => {
      const field = racers.filter(({ race }) => race === racer.race);
      return { ...racer, place: placeAmong(racer, field, compare) };
    });
    return (skills = placed.map((own) =>
      afterRace(
        own,
        own.place,
        placed.filter((other) => other !== own && other.race === own.race),
      ),
    ));
  });
}

/** Of all pairs of bots, the share in which the stronger has the higher rating. */
function pairsInOrder(skills: readonly Skill[]): number {
  const pairs = skills.flatMap((stronger, bot) =>
    skills.slice(bot + 1).map((weaker) => Number(stronger.rating > weaker.rating)),
  );
  return mean(pairs);
}

const seasons = new Map(
  [5, 2].map((size) => [size, Array.from({ length: TRIALS }, () => season(size))]),
);

console.table(
  Object.fromEntries(
    BOTS.map(([name], bot) => {
      const wins = results.flatMap(({ [bot]: own, [bot + 1]: next }) =>
        own && next ? Number(compare(own, next) < 0) : [],
      );
      const ratings = (seasons.get(5) ?? []).map((rounds) => rounds.at(-1)?.[bot]?.rating ?? NaN);
      const row = {
        'mean score': round(mean(results.map((outcomes) => outcomes[bot]?.best ?? NaN))),
        'beats the next': wins.length > 0 ? percent(mean(wins)) : '',
        'rating at the end': Math.round(median(ratings)),
      };
      return [name, row];
    }),
  ),
);
for (const [size, trials] of seasons) {
  const settled = trials.map(
    (rounds) => 1 + rounds.findIndex((skills) => !skills.some(isProvisional)),
  );
  console.log(`Races of ${size}: nobody is provisional after ${median(settled)}, at the median`);
  const rows = SHOWN.map((races) => {
    const shares = trials.map((rounds) => pairsInOrder(rounds[races - 1] ?? []));
    const whole = mean(shares.map((share) => Number(share === 1)));
    return [
      races,
      { 'pairs in order': percent(mean(shares)), 'all five in order': percent(whole) },
    ];
  });
  console.table(Object.fromEntries(rows));
}
