import type { Node } from '@under-par/e2e/cluster';

import { withCrowd } from './crowd';
import { measureInterval, printRow, printVerdict } from './measure';
import { Pacer, until } from './pacer';
import { postgresSite, type Site } from './site';
import { megabytes } from './usage';

const SECONDS = 600;
const INTERVALS = 10;
const READINGS = 5;
const RACERS = 200;
/** Short, so that the run holds as many races as it can. */
const CAP_SECONDS = { least: 20, spread: 40 };
const ACTIONS_EACH_SECOND = 3;
/** In each interval, a share of the racers leaves for good and as many newcomers arrive. */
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
  const samples: Sample[] = [];

  await withCrowd(site, async (crowd) => {
    console.log(`\n${RACERS} racers who finish races and start others`);
    printRow('', 'races', 'actions/s', 'p99', 'retained', 'resident');
    await crowd.addRematchers(RACERS, 'greedy', cap);
    while (samples.length < INTERVALS) {
      const pacer = new Pacer(crowd.racers, ACTIONS_EACH_SECOND);
      const { perSecond, p99 } = await measureInterval(site, pacer, seconds / INTERVALS);
      await pacer.stop();
      const sample = { races: await countEnded(site), bytes: await retained(node) };
      printRow(
        `after ${((samples.length + 1) * seconds) / INTERVALS} s`,
        `${sample.races}`,
        perSecond.toFixed(0),
        `${p99.toFixed(0)} ms`,
        `${(sample.bytes / 1e6).toFixed(1)} MB`,
        `${megabytes(node.pid).now.toFixed(0)} MB`,
      );
      samples.push(sample);
      crowd.close(LEAVERS);
      await crowd.addRematchers(LEAVERS, 'greedy', cap);
    }
  });

  // The first half fills the caches.
  const growth = slope(samples.slice(INTERVALS / 2));
  const figure = `${growth.toFixed(0)} bytes retained for each race`;
  printVerdict(growth < MOST_BYTES_A_RACE, figure, `under ${MOST_BYTES_A_RACE}`);
}

interface Sample {
  readonly races: number;
  readonly bytes: number;
}

async function countEnded(site: Site): Promise<number> {
  const sql = 'SELECT count("settledAt")::int AS ended FROM race';
  const [row] = await site.withDatabase((query) => query<{ ended: number }>(sql));
  return row?.ended ?? 0;
}

/** The least of several readings: work in flight only adds, and some memory takes two collections. */
async function retained(node: Node): Promise<number> {
  const readings: number[] = [];
  while (readings.length < READINGS) readings.push(await readRetained(node));
  return Math.min(...readings);
}

async function readRetained({ product }: Node): Promise<number> {
  product.stdout = '';
  product.child.kill('SIGUSR2');
  const read = (): string | undefined => /retained (\d+)\n/.exec(product.stdout)?.[1];
  await until('the node has collected', () => read() !== undefined);
  return Number(read());
}

/** Of bytes against races, by least squares. */
function slope(samples: readonly Sample[]): number {
  const sum = (term: (sample: Sample) => number): number =>
    samples.reduce((all, sample) => all + term(sample), 0);
  const middle = sum(({ races }) => races) / samples.length;
  return (
    sum(({ races, bytes }) => (races - middle) * bytes) / sum(({ races }) => (races - middle) ** 2)
  );
}
