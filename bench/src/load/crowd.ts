import { openRoom, type Ticket } from './entrance';
import type { Style } from './hand';
import { Ledger } from './ledger';
import { gradually, RACE_SIZE, until } from './pace';
import { Racer } from './racer';
import { seedRaces } from './seed';
import type { Site } from './site';

/** Guests in races of four, each on a socket of their own. */
export class Crowd {
  readonly racers: Racer[] = [];
  readonly ledger = new Ledger();
  readonly #urls: readonly string[];
  #booked: Ticket[][] = [];

  constructor(private readonly site: Site) {
    this.#urls = site.nodes.map(({ url }) => url);
  }

  /** Books seats in races that last the whole run. It must come first. */
  async book(racers: number): Promise<void> {
    this.#booked = await seedRaces(this.site, racers / RACE_SIZE);
  }

  /** Connects booked racers, until the crowd has this size. */
  async growTo(size: number): Promise<void> {
    const races = this.#booked.splice(0, (size - this.racers.length) / RACE_SIZE);
    await gradually(races.length, (index) => this.#seat(races[index] ?? [], 'staller'));
  }

  /** Adds newcomers who play to win, and ask for a rematch after each race. */
  async addRegulars(racers: number, style: Style, capSeconds: () => number): Promise<Racer[]> {
    const races = await gradually(racers / RACE_SIZE, async () =>
      this.#seat((await openRoom(this.#urls, capSeconds())).tickets, style),
    );
    return races.flat();
  }

  /** Brings the regulars' races to an end. */
  async retire(): Promise<void> {
    const regulars = this.racers.filter(({ isRegular }) => isRegular);
    await Promise.all(regulars.map((racer) => racer.retire()));
    // The last to ask for a rematch may have started one that the others have not seen.
    await Promise.all(regulars.map((racer) => racer.sync()));
    await until('all races end', () => regulars.every(({ room }) => room?.phase === 'finished'));
  }

  /** Those who came first close their pages. */
  close(racers = this.racers.length): void {
    for (const racer of this.racers.splice(0, racers)) racer.close();
  }

  async #seat(tickets: readonly Ticket[], style: Style): Promise<Racer[]> {
    const { ledger } = this;
    const racers = tickets.map(
      (ticket, lane) => new Racer({ ...ticket, urls: this.#urlsOf(lane), style, ledger }),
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
    const [complaint] = crowd.ledger.complaints;
    if (complaint !== undefined) throw new Error(complaint);
    return value;
  } finally {
    crowd.close();
    await site.remove();
  }
}
