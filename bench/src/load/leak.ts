import type { Node } from '@under-par/e2e/cluster';

import { withCrowd } from './crowd';
import { measureLap, totalOf } from './measure';
import { Pace, until } from './pace';
import { printRow, printVerdict } from './report';
import { postgresSite, type Site } from './site';
import { megabytes } from './usage';

const SECONDS = 600;
const LAPS = 10;
const WEIGHINGS = 5;
const RACERS = 200;
/** Short, so that the run holds as many races as it can. */
const CAP_SECONDS = { least: 20, spread: 40 };
const ACTIONS_EACH_SECOND = 3;
/** Each lap, a share of the racers leaves for good and as many newcomers arrive. */
const LEAVERS = 20;
/** A race that left one attempt or one socket behind would be over this. */
const MOST_BYTES_A_RACE = 1000;

// Loaded before the node's own code. Compiled code grows for as long as V8 finds more to optimise.
const PROBE = `import { getHeapSpaceStatistics } from 'node:v8';
process.on('SIGUSR2', () => {
  gc();
  const spaces = getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith('code'));
  const heap = spaces.reduce((sum, space) => sum + space.space_used_size, 0);
  console.log('retained', heap + process.memoryUsage().external);
})`;
const NODE_OPTIONS = `--expose-gc --import=data:text/javascript,${encodeURIComponent(PROBE)}`;

/** Races start and end, and players come and go, while what a full collection leaves is watched. */
export async function leak(seconds = SECONDS): Promise<void> {
  const site = await postgresSite(1, { variables: { NODE_OPTIONS } });
  const [node] = site.nodes;
  const cap = (): number => CAP_SECONDS.least + Math.floor(Math.random() * CAP_SECONDS.spread);
  const laps: Lap[] = [];

  await withCrowd(site, async (crowd) => {
    console.log(`\n${RACERS} racers who finish races and start others`);
    printRow('', 'races', 'actions/s', 'p99', 'CPU a race', 'retained', 'resident');
    await crowd.addRegulars(RACERS, 'hasty', cap);
    for (let ended = 0; laps.length < LAPS;) {
      const pace = new Pace(crowd.racers, ACTIONS_EACH_SECOND);
      const { perSecond, p99, cost } = await measureLap(site, pace, seconds / LAPS);
      await pace.stop();
      const lap = { races: await countEnded(site), bytes: await retained(node) };
      const cpuMs = (totalOf(cost) * perSecond * seconds) / LAPS / 1000;
      printRow(
        `after ${((laps.length + 1) * seconds) / LAPS} s`,
        `${lap.races}`,
        perSecond.toFixed(0),
        `${p99.toFixed(0)} ms`,
        `${(cpuMs / (lap.races - ended)).toFixed(0)} ms`,
        `${(lap.bytes / 1e6).toFixed(1)} MB`,
        `${megabytes(node.pid).now.toFixed(0)} MB`,
      );
      laps.push(lap);
      ended = lap.races;
      crowd.close(LEAVERS);
      await crowd.addRegulars(LEAVERS, 'hasty', cap);
    }
  });

  // The first half fills the caches.
  const growth = slope(laps.slice(LAPS / 2));
  const figure = `${growth.toFixed(0)} bytes retained for each race`;
  printVerdict(growth < MOST_BYTES_A_RACE, figure, `under ${MOST_BYTES_A_RACE}`);
}

interface Lap {
  readonly races: number;
  readonly bytes: number;
}

async function countEnded(site: Site): Promise<number> {
  const sql = 'SELECT count("settledAt")::int AS ended FROM race';
  const [row] = await site.withDatabase((query) => query<{ ended: number }>(sql));
  return row?.ended ?? 0;
}

/** The least of some weighings: work in flight only adds, and some memory takes two collections. */
async function retained(node: Node): Promise<number> {
  const weights: number[] = [];
  while (weights.length < WEIGHINGS) weights.push(await weigh(node));
  return Math.min(...weights);
}

async function weigh({ product }: Node): Promise<number> {
  product.stdout = '';
  product.child.kill('SIGUSR2');
  const read = (): string | undefined => /retained (\d+)\n/.exec(product.stdout)?.[1];
  await until('the node has collected', () => read() !== undefined);
  return Number(read());
}

/** Of bytes against races, by least squares. */
function slope(laps: readonly Lap[]): number {
  const sum = (term: (lap: Lap) => number): number => laps.reduce((all, lap) => all + term(lap), 0);
  const middle = sum(({ races }) => races) / laps.length;
  return (
    sum(({ races, bytes }) => (races - middle) * bytes) / sum(({ races }) => (races - middle) ** 2)
  );
}
