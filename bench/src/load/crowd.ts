import type { Style } from '@under-par/e2e/simulated';

import { inBatches, RACE_SIZE, until } from './pacer';
import { AnswerLog, Racer } from './racer';
import { type RacerLogin, seedRaces, startRace } from './races';
import type { Site } from './site';

/** Guests in races of four, each on a socket of their own. */
export class Crowd {
  readonly racers: Racer[] = [];
  readonly answers = new AnswerLog();
  readonly #urls: readonly string[];
  #seeded: RacerLogin[][] = [];

  constructor(private readonly site: Site) {
    this.#urls = site.nodes.map(({ url }) => url);
  }

  /** Stores races that last the whole run. Call it first, while the site is empty. */
  async seed(racers: number): Promise<void> {
    this.#seeded = await seedRaces(this.site, racers / RACE_SIZE);
  }

  /** Connects racers of the seeded races, until the crowd has this size. */
  async growTo(size: number): Promise<void> {
    const races = this.#seeded.splice(0, (size - this.racers.length) / RACE_SIZE);
    await inBatches(races.length, (index) => this.#seat(races[index] ?? [], 'endless'));
  }

  /** Adds newcomers who play to win, and ask for a rematch after each race. */
  async addRematchers(racers: number, style: Style, capSeconds: () => number): Promise<Racer[]> {
    const races = await inBatches(racers / RACE_SIZE, async () =>
      this.#seat((await startRace(this.#urls, capSeconds())).logins, style),
    );
    return races.flat();
  }

  /** Ends the races of those who ask for rematches. */
  async retire(): Promise<void> {
    const rematchers = this.racers.filter(({ wantsRematch }) => wantsRematch);
    await Promise.all(rematchers.map((racer) => racer.retire()));
    // The last to ask for a rematch may have started one that the others have not seen.
    await Promise.all(rematchers.map((racer) => racer.sync()));
    await until('all races end', () => rematchers.every(({ room }) => room?.phase === 'finished'));
  }

  /** Disconnects this many racers, oldest first. */
  close(racers = this.racers.length): void {
    for (const racer of this.racers.splice(0, racers)) racer.close();
  }

  async #seat(logins: readonly RacerLogin[], style: Style): Promise<Racer[]> {
    const { answers } = this;
    const racers = logins.map(
      (login, lane) => new Racer({ ...login, urls: this.#urlsOf(lane), style, answers }),
    );
    this.racers.push(...racers);
    await until('a race is seated', () => racers.every(({ room }) => room));
    return racers;
  }

  /** Each race spans the nodes. Half of it waits for a node that dies, and half moves to another. */
  #urlsOf(lane: number): string[] {
    const first = lane % this.#urls.length;
    const inTurn = [...this.#urls.slice(first), ...this.#urls.slice(0, first)];
    return lane < RACE_SIZE / 2 ? inTurn.slice(0, 1) : inTurn;
  }
}

/** Gives a site a crowd, and removes both afterwards. */
export async function withCrowd<Value>(
  site: Site,
  work: (crowd: Crowd) => Promise<Value>,
): Promise<Value> {
  const crowd = new Crowd(site);
  try {
    const value = await work(crowd);
    const [error] = crowd.answers.errors;
    if (error !== undefined) throw new Error(error);
    return value;
  } finally {
    crowd.close();
    await site.remove();
  }
}
