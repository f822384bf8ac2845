import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from '@under-par/e2e/browser';
import { Product } from '@under-par/e2e/product';
import { LIMITS } from '@under-par/protocol';
import { createStorage } from '@under-par/server/testing';

import { percentile } from '../figures';
import { type Delays, TimedRace } from './timed-race';

const SPECTATORS = 50;
/** A room of two gives few samples, so its turns are the longer. */
const TURN_SECONDS = { small: 10, full: 5 };

type Rooms<Value> = Record<keyof typeof TURN_SECONDS, Value>;

/** Times a full room beside a room of two: to the rivals' sockets, and then to one's screen. */
export async function measureLatency(rounds: number): Promise<void> {
  const storage = await createStorage();
  const product = new Product(storage.variables);
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const url = await product.url();
    const small = await TimedRace.start(url, { seats: 2, spectators: 0 });
    const full = await TimedRace.start(url, { seats: LIMITS.seatsInRoom, spectators: SPECTATORS });
    const sockets = await takeTurns({ small, full }, rounds);
    // The browser comes last, because it shares the machine and would slow the sockets' times.
    for (const race of [small, full]) await race.show(browser);
    const shown = await takeTurns({ small, full }, rounds);
    for (const race of [small, full]) await race.close();

    console.log(`From an action, in ms. Chromium ${browser.version()}`);
    console.table({
      'to each rival’s socket': compare(sockets, 'rivals'),
      'to a rival’s screen': compare(shown, 'screen'),
    });
    console.log(`To each spectator’s socket: ${summarise(pick(sockets.full, 'spectators'))}`);
  } finally {
    await browser.close();
    await product.stop();
    await storage.remove();
  }
}

/** The rooms take turns, so that other load on the machine affects both alike. */
async function takeTurns(
  { small, full }: Rooms<TimedRace>,
  rounds: number,
): Promise<Rooms<Delays[]>> {
  for (const race of [small, full]) await race.run(3);
  const delays: Rooms<Delays[]> = { small: [], full: [] };
  for (let round = 0; round < rounds; round++) {
    delays.small.push(await small.run(TURN_SECONDS.small));
    delays.full.push(await full.run(TURN_SECONDS.full));
  }
  return delays;
}

function compare(delays: Rooms<Delays[]>, to: keyof Delays): Record<string, string> {
  const [small, full] = [pick(delays.small, to), pick(delays.full, to)];
  return {
    'room of 2': summarise(small),
    'room of 16': summarise(full),
    'p95 ratio (target 2)': (percentile(full, 95) / percentile(small, 95)).toFixed(2),
  };
}

function pick(turns: readonly Delays[], to: keyof Delays): number[] {
  return turns.flatMap((turn) => turn[to]);
}

function summarise(delays: readonly number[]): string {
  const at = (percent: number): string => percentile(delays, percent).toFixed(1);
  return `p50 ${at(50)}, p95 ${at(95)} of ${delays.length}`;
}
