import { setTimeout as sleep } from 'node:timers/promises';

import { type Mover, Pace } from './pace';
import { cpuMs, familyCpuMs, megabytes } from './usage';

/** The processes of a server under test. */
export interface Subject {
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
function startMeter({ servers, stores }: Subject): (count: number) => Cost {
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
  subject: Subject,
  movers: readonly Mover[],
  { actionsEachSecond, seconds }: { actionsEachSecond: number; seconds: number },
): Promise<Measurement> {
  const pace = new Pace(movers, actionsEachSecond);
  await sleep(WARM_UP_MS);
  const measurement = await measureLap(subject, pace, seconds);
  await pace.stop();
  return measurement;
}

export async function measureLap(
  subject: Subject,
  pace: Pace,
  seconds: number,
): Promise<Measurement> {
  const costOfEach = startMeter(subject);
  const start = performance.now();
  pace.lap();
  await sleep(seconds * 1000);
  const lap = pace.lap();
  const perSecond = (lap.length * 1000) / (performance.now() - start);
  const cost = costOfEach(lap.length);
  const waits = Float64Array.from(lap).sort();
  const quantile = (share: number): number => waits[Math.floor(waits.length * share)] ?? NaN;
  return {
    perSecond,
    p50: quantile(0.5),
    p99: quantile(0.99),
    cost,
    megabytes: Math.max(...subject.servers.map((pid) => megabytes(pid).peak)),
  };
}

export function totalOf({ server, stores }: Cost): number {
  return server + stores;
}
