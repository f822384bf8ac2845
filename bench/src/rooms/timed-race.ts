import { setTimeout as sleep } from 'node:timers/promises';

import type { Browser } from '@playwright/test';
import { dealView, DRAW, legalMoves, playLine, startPosition, unwrap } from '@under-par/engine';
import { type AttemptView, RACE_TIMES, type RoomProgress } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import { Screen } from './screen';

const ACTION_EVERY_MS = 500;

interface Racer {
  readonly client: Client;
  attempt: AttemptView;
  /** A card that fits. Playing it and undoing it by turns makes every action news to the rivals. */
  readonly play: string;
}

/** The milliseconds from each action's sending to each of its arrivals. */
export interface Delays {
  readonly rivals: number[];
  readonly spectators: number[];
  readonly screen: number[];
}

interface Sent {
  readonly lane: number;
  readonly seq: number;
  readonly at: number;
  /** By the system's clock, which is coarser, and which the browser shares. */
  readonly date: number;
}

/** A race under way, which times each action on its way to everyone else in the room. */
export class TimedRace {
  #delays: Delays = { rivals: [], spectators: [], screen: [] };
  readonly #sent = new Map<string, Sent>();
  #screen: Screen | undefined;

  private constructor(
    private readonly room: { code: string; host: Client },
    private readonly racers: readonly Racer[],
    private readonly spectators: readonly Client[],
  ) {
    for (const { client } of racers) {
      client.socket.on('room:progress', (report: RoomProgress) => {
        if (report.playerId !== client.player.id) this.#note(report, this.#delays.rivals);
      });
    }
    for (const { socket } of spectators) {
      socket.on('room:digest', (reports: RoomProgress[]) => {
        for (const report of reports) this.#note(report, this.#delays.spectators);
      });
    }
  }

  static async start(url: string, size: { seats: number; spectators: number }): Promise<TimedRace> {
    const host = await Client.enter(url);
    const { code } = await host.api.room.create.mutate({ level: 'easy', capSeconds: 3600 });
    const clients = [host];
    while (clients.length < size.seats) {
      const guest = await Client.enter(url);
      await guest.api.room.join.mutate({ code });
      clients.push(guest);
    }
    for (const client of clients) await watchAsPage(client, code);
    await host.api.room.start.mutate({ code });
    await sleep(RACE_TIMES.countdownMs);

    const racers = [];
    for (const client of clients) racers.push(await drawUntilFit(client, code));
    const spectators = Array.from({ length: size.spectators }, () => new Client(url));
    for (const spectator of spectators) await watchAsPage(spectator, code);
    return new TimedRace({ code, host }, racers, spectators);
  }

  /** Opens the first racer's page. It shows their own moves too, as a second tab does. */
  async show(browser: Browser): Promise<void> {
    this.#screen = await Screen.open(browser, this.room.host, this.room.code);
  }

  /** Has everyone act twice a second, each time at a random moment of the half second. */
  async run(seconds: number): Promise<Delays> {
    const delays = (this.#delays = { rivals: [], spectators: [], screen: [] });
    this.#sent.clear();
    const start = performance.now();
    await Promise.all(
      this.racers.map(async (racer, lane) => {
        for (let tick = 0; tick < (seconds * 1000) / ACTION_EVERY_MS; tick++) {
          const at = start + (tick + Math.random()) * ACTION_EVERY_MS;
          await sleep(Math.max(0, at - performance.now()));
          await this.#act(racer, lane);
        }
      }),
    );
    await sleep(ACTION_EVERY_MS);
    if (delays.rivals.length !== this.#sent.size * (this.racers.length - 1)) {
      throw new Error('Some progress never reached a rival');
    }
    return { ...delays, screen: this.#screen ? await this.#screenDelays(this.#screen) : [] };
  }

  async close(): Promise<void> {
    for (const { client } of this.racers) client.close();
    for (const spectator of this.spectators) spectator.close();
    await this.#screen?.close();
  }

  async #act(racer: Racer, lane: number): Promise<void> {
    const { client, attempt, play } = racer;
    const seq = attempt.seq + 1;
    const sent = { lane, seq, at: performance.now(), date: Date.now() };
    this.#sent.set(`${client.player.id} ${seq}`, sent);
    racer.attempt = await client.play(attempt, attempt.line.endsWith(play) ? 'u' : play);
  }

  #note({ playerId, seq }: RoomProgress, delays: number[]): void {
    const sent = this.#sent.get(`${playerId} ${seq}`);
    if (sent) delays.push(performance.now() - sent.at);
  }

  /** An action is on the screen with the first frame that shows it, or a later one of its racer's. */
  async #screenDelays(screen: Screen): Promise<number[]> {
    const paints = await screen.paints();
    const ofRivals = [...this.#sent.values()].filter(({ lane }) => lane > 0);
    return ofRivals.map((sent) => {
      const paint = paints.find(([lane, seq]) => lane === sent.lane && seq >= sent.seq);
      if (!paint) throw new Error('Some progress never reached the screen');
      return paint[2] - sent.date;
    });
  }
}

async function watchAsPage(client: Client, code: string): Promise<void> {
  // A test's client keeps every event, which a page does not.
  client.socket.offAny();
  await client.emit('room:watch', { code, digest: true });
}

async function drawUntilFit(client: Client, code: string): Promise<Racer> {
  let { attempt } = await client.api.room.get.query({ code });
  while (attempt) {
    const start = startPosition(attempt.rules, dealView(attempt, attempt.seen));
    const [play = DRAW] = legalMoves(unwrap(playLine(start, attempt.line)));
    if (play !== DRAW) return { client, attempt, play };
    attempt = await client.play(attempt, DRAW);
  }
  throw new Error('A racer has no seat');
}
