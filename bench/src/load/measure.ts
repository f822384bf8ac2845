import { setTimeout as sleep } from 'node:timers/promises';

import { percentile, rowPrinter } from '../figures';
import { type Actor, Pacer } from './pacer';
import { cpuMs, familyCpuMs, megabytes } from './usage';

/** The processes of a server under test. */
export interface Processes {
  readonly servers: readonly number[];
  /** PostgreSQL and Redis, where it has them. */
  readonly stores: readonly number[];
}

/** CPU time in microseconds. */
export type Cost = Readonly<Record<'server' | 'stores' | 'generator', number>>;

export interface Measurement {
  readonly perSecond: number;
  readonly p50: number;
  readonly p99: number;
  /** Of one action. */
  readonly cost: Cost;
  /** The highest that any one server has held since its start. */
  readonly megabytes: number;
}

const WARM_UP_MS = 4000;

/** Gives a function that says what each of so many things has cost since this call. */
function startMeter({ servers, stores }: Processes): (count: number) => Cost {
  const read = (): Cost => ({
    server: servers.reduce((sum, pid) => sum + cpuMs(pid), 0),
    stores: stores.reduce((sum, pid) => sum + familyCpuMs(pid), 0),
    generator: cpuMs(process.pid),
  });
  const before = read();
  return (count) => {
    const after = read();
    const each = (part: keyof Cost): number => ((after[part] - before[part]) * 1000) / count;
    return { server: each('server'), stores: each('stores'), generator: each('generator') };
  };
}

export async function measure(
  processes: Processes,
  actors: readonly Actor[],
  { actionsEachSecond, seconds }: { actionsEachSecond: number; seconds: number },
): Promise<Measurement> {
  const pacer = new Pacer(actors, actionsEachSecond);
  await sleep(WARM_UP_MS);
  const measurement = await measureInterval(processes, pacer, seconds);
  await pacer.stop();
  return measurement;
}

export async function measureInterval(
  processes: Processes,
  pacer: Pacer,
  seconds: number,
): Promise<Measurement> {
  const costOfEach = startMeter(processes);
  const start = performance.now();
  pacer.takeWaits();
  await sleep(seconds * 1000);
  const waits = pacer.takeWaits();
  const perSecond = (waits.length * 1000) / (performance.now() - start);
  const cost = costOfEach(waits.length);
  return {
    perSecond,
    p50: percentile(waits, 50),
    p99: percentile(waits, 99),
    cost,
    megabytes: Math.max(...processes.servers.map((pid) => megabytes(pid).peak)),
  };
}

export function totalOf({ server, stores }: Cost): number {
  return server + stores;
}

export const printRow = rowPrinter(26, 11);

export function printHeading(title: string): void {
  console.log(`\n${title}`);
  printRow('', 'actions/s', 'p50', 'p99', 'server', 'stores', 'both', 'generator', 'memory');
}

export function printMeasurement(label: string, measurement: Measurement): void {
  const { perSecond, p50, p99, cost, megabytes } = measurement;
  printRow(
    label,
    perSecond.toFixed(0),
    ...[p50, p99].map((ms) => `${ms.toFixed(0)} ms`),
    ...[cost.server, cost.stores, totalOf(cost), cost.generator].map((us) => `${us.toFixed(0)} µs`),
    `${megabytes.toFixed(0)} MB`,
  );
}

/** Prints a figure beside its target. A miss fails the run. */
export function printVerdict(met: boolean, figure: string, target: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'} ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
