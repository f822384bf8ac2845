import { hash } from 'node:crypto';

import { parseBoard, unwrap } from '@under-par/engine';
import { RACE_TIMES, type RaceSettings } from '@under-par/protocol';
import { afterAll, afterEach, beforeAll } from 'vitest';

import { readSettings } from '../platform/settings';
import { type RunningServer, startServer } from '../server';
import { Client } from './client';
import { perfectLine } from './lines';
import { createStorage, type Storage } from './storage';

/** The real hash takes a third of a second. Tests of stored accounts and browser tests use that. */
const QUICK_HASHING = {
  hash: (secret: string) => Promise.resolve(hash('sha256', secret)),
  verify: (stored: unknown, secret: string) => Promise.resolve(stored === hash('sha256', secret)),
};

/** A real server on a real database, whose clock stands still until a test moves it. */
class World {
  server!: RunningServer;
  storage!: Storage;
  /** How often a server has noticed that a backup replaced its database. */
  restores = 0;
  #now = Date.parse('2030-06-12T10:00:00Z');
  readonly #clients: Client[] = [];

  constructor(
    private readonly variables: Record<string, string>,
    private readonly realHashing: boolean,
  ) {}

  get now() {
    return new Date(this.#now);
  }

  advance(ms: number) {
    this.#now += ms;
  }

  /** Starts a server on this world's storage. */
  launch(variables: Record<string, string> = {}) {
    const base = { PORT: '0', LOG_LEVEL: 'error', RATE_LIMIT_SCALE: '1000' };
    const all = { ...base, ...this.storage.variables, ...this.variables, ...variables };
    return startServer(readSettings(all), {
      clock: { now: () => this.now },
      dealsForEachLevel: 1,
      solvesInBackground: false,
      hashing: this.realHashing ? undefined : QUICK_HASHING,
      onRestored: () => this.restores++,
      onCrash: (error) => {
        throw error;
      },
    });
  }

  async restart(variables: Record<string, string> = {}) {
    await this.server.stop();
    this.server = await this.launch(variables);
  }

  /** Has the client closed when the test ends. */
  keep(client: Client) {
    this.#clients.push(client);
    return client;
  }

  closeClients() {
    for (const client of this.#clients.splice(0)) client.close();
  }

  stranger() {
    return this.keep(new Client(this.server.url));
  }

  async guest() {
    return this.keep(await Client.enter(this.server.url));
  }

  /** A lobby whose players all watch it. The first is the host. */
  async lobby(size: number, settings: Partial<RaceSettings> = {}) {
    const host = await this.guest();
    const { code } = await host.api.room.create.mutate({ level: 'easy', ...settings });
    const players = [host];
    while (players.length < size) {
      const guest = await this.guest();
      await guest.api.room.join.mutate({ code });
      players.push(guest);
    }
    for (const player of players) await player.watch(code);
    return { code, host, players, room: () => host.api.room.get.query({ code }) };
  }

  /** A race at "go", with its deal read from the database and a perfect line for it. */
  async race(size: number, settings: Partial<RaceSettings> = {}) {
    return this.start(await this.lobby(size, settings));
  }

  /** A race that has reached its cap with no move made. */
  async finishedRace(size: number) {
    const race = await this.race(size, { capSeconds: 10 });
    this.advance(10_000);
    return race;
  }

  /** The next race in a lobby, at "go". */
  async start(lobby: Awaited<ReturnType<World['lobby']>>) {
    const { code } = lobby;
    const { raceId } = await lobby.host.api.room.start.mutate({ code });
    this.advance(RACE_TIMES.countdownMs);
    const racers = await Promise.all(
      lobby.players.map(async (client) => {
        const attempt = (await client.api.room.get.query({ code })).attempt!;
        return { client, attempt, play: (actions: string) => client.play(attempt, actions) };
      }),
    );
    const row = await this.server.db.deal.findFirstOrThrow({ where: { race: { id: raceId! } } });
    const deal = unwrap(parseBoard(row.board));
    const line = perfectLine(racers[0]!.attempt.rules, deal);
    return { ...lobby, raceId: raceId!, racers, deal, line, perfect: row.perfect };
  }
}

/** One server for a test file. */
export function useWorld(variables: Record<string, string> = {}, { realHashing = false } = {}) {
  const world = new World(variables, realHashing);
  beforeAll(async () => {
    world.storage = await createStorage();
    world.server = await world.launch();
  });
  afterEach(() => world.closeClients());
  afterAll(async () => {
    await world.server.stop();
    await world.storage.remove();
  });
  return world;
}
