// Steady load: racers who are already seated act in races that never end. It shows what an action
// costs, and not how many people a server holds.
import { median } from '../figures';
import { type Crowd, withCrowd } from './crowd';
import {
  measure,
  type Measurement,
  printHeading,
  printMeasurement,
  printVerdict,
  totalOf,
} from './measure';
import { type Peer, startBare, startBoardgame } from './peers/peers';
import type { Figures, Scenario } from './scenarios/compare';
import { embeddedSite, postgresSite, type Site } from './site';

const SECONDS = 12;
const EMBEDDED_STEPS = [500, 1000, 2000];
const RACERS_AGAINST_BARE = 2000;
const RACERS_FLAT_OUT = 400;
/** Two servers take turns, so that a change in the machine's speed affects both. */
const TURNS = 3;

export const steady: Scenario = {
  title: 'Steady load: racers who are already seated act on one node',
  defaults: { players: [500, 2000, 3500, 5000], seconds: 8, runs: 3, pace: 1, firstVisits: 0 },
  short: { players: [100], seconds: 2 },
  seeded: true,
  measure: ({ site, options: { players, seconds, pace } }) =>
    withCrowd(site, async (crowd) => {
      const figures: Figures = {};
      await crowd.seed(Math.max(...players));
      for (const size of players) {
        await crowd.growTo(size);
        const step = await measure(site, crowd.racers, { actionsEachSecond: pace, seconds });
        Object.assign(figures, {
          [`${size} racers: actions a second`]: step.perSecond,
          [`${size} racers: p99, ms`]: step.p99,
          [`${size} racers: CPU an action, µs`]: totalOf(step.cost),
          [`${size} racers: of it the database’s, µs`]: step.cost.stores,
          [`${size} racers: the generator’s, µs`]: step.cost.generator,
          [`${size} racers: memory, MB`]: step.megabytes,
        });
      }
      return figures;
    }),
};

export async function bare(seconds = SECONDS): Promise<void> {
  printHeading(`${RACERS_AGAINST_BARE} racers at one action a second`);
  const peer = await startBare(RACERS_AGAINST_BARE);
  const ratio = await compare('bare socket.io', peer, { actionsEachSecond: 1, seconds }, (one) =>
    totalOf(one.cost),
  );
  printVerdict(ratio <= 2, `${ratio.toFixed(2)} times its CPU`, 'at most 2');
}

export async function boardgame(seconds = SECONDS): Promise<void> {
  printHeading(`${RACERS_FLAT_OUT} racers, flat out`);
  const peer = await startBoardgame(RACERS_FLAT_OUT);
  const pace = { actionsEachSecond: Infinity, seconds };
  const ratio = await compare('boardgame.io', peer, pace, (one) => one.perSecond);
  printVerdict(ratio >= 3, `${ratio.toFixed(2)} times its actions`, 'at least 3');
}

export async function embedded(seconds = SECONDS): Promise<void> {
  const site = await embeddedSite();
  await withCrowd(site, async (crowd) => {
    printHeading('The embedded database, each racer at one action a second');
    await stepUp(site, crowd, EMBEDDED_STEPS, seconds);
  });
}

/** What a deployment of many nodes pays: each race spans both, and Redis carries its events. */
export async function nodes(seconds = SECONDS): Promise<void> {
  const site = await postgresSite(2);
  await withCrowd(site, async (crowd) => {
    printHeading('Two nodes on PostgreSQL and Redis, each racer at one action a second');
    await stepUp(site, crowd, [RACERS_AGAINST_BARE], seconds);
  });
}

async function stepUp(site: Site, crowd: Crowd, sizes: number[], seconds: number): Promise<void> {
  await crowd.seed(Math.max(...sizes));
  for (const size of sizes) {
    await crowd.growTo(size);
    const step = await measure(site, crowd.racers, { actionsEachSecond: 1, seconds });
    printMeasurement(`${size} racers`, step);
  }
}

/** The median, over the turns, of our figure divided by the peer's. */
async function compare(
  name: string,
  peer: Peer,
  { actionsEachSecond, seconds }: Parameters<typeof measure>[2],
  figure: (measurement: Measurement) => number,
): Promise<number> {
  const site = await postgresSite(1);
  const pace = { actionsEachSecond, seconds: seconds / 2 };
  const ratios: number[] = [];
  await withCrowd(site, async (crowd) => {
    await crowd.seed(peer.actors.length);
    await crowd.growTo(peer.actors.length);
    while (ratios.length < TURNS) {
      const ours = await measure(site, crowd.racers, pace);
      printMeasurement('Under Par', ours);
      const theirs = await measure(peer, peer.actors, pace);
      printMeasurement(name, theirs);
      ratios.push(figure(ours) / figure(theirs));
    }
  }).finally(() => peer.close());
  return median(ratios);
}
