import { getUntypedClient } from '@trpc/client';
import { makeBoard, PLAYS } from '@under-par/engine';
import type { ActAnswer, AttemptView } from '@under-par/protocol';
import type { Client } from '@under-par/server/testing';
import { CHEAP_LAYOUT } from '@under-par/server/testing/layout';
import { useRated } from '@under-par/server/testing/rated';
import { useWorld } from '@under-par/server/testing/world';
import { numberedDeal } from '@under-par/solver';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import type { Outbox } from '@/features/attempt/remote-attempt';
import { MedalSession } from '@/features/medal/medal-session';
import { QueueSession } from '@/features/queue/queue-session';
import { RoomSession } from '@/features/race/room-session';
import type { Intent } from '@/features/table/intent';
import { FakeTransport, Network } from '@/testing/transport';

const world = useWorld();
const rated = useRated(world);

const MOVES: Intent[] = [...PLAYS, ...PLAYS, 'd', 'd', 'd'];
const UNDOS: Intent[] = ['undo', 'undo', 'redo', { line: '' }];
const TABS_OF_RACER = [1, 1, 3];
/** Long, because at this rate of loss opening the room alone can take a minute. */
const PLAY_MS = 150_000;
/** Long enough for every request to get through, though each loss costs a time-out. */
const SETTLE_MS = 300_000;

/** Each packet may be dropped, delayed past others, or repeated. */
class LossyNetwork extends Network {
  readonly faults = { dropped: 0, repeated: 0 };
  isMended = false;
  readonly #dice: Iterator<number>;

  constructor(seed: number) {
    super();
    this.#dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_000 }).values();
  }

  random(bound: number) {
    return (this.#dice.next().value as number) % bound;
  }

  override send(deliver: () => unknown) {
    if (this.isMended) {
      super.send(deliver);
      return;
    }
    const copies = [0, 0, 1, 1, 1, 1, 1, 1, 2, 3][this.random(10)]!;
    if (copies !== 1) this.faults[copies === 0 ? 'dropped' : 'repeated']++;
    for (let copy = 0; copy < copies; copy++) {
      this.after(this.random(10) === 0 ? this.random(6000) : this.random(300), deliver);
    }
  }
}

type Session = RoomSession | QueueSession | MedalSession;

/** A browser tab that runs a page's own session against the real server. */
class Tab {
  page: FakeTransport | undefined;
  session: Session | undefined;
  /** Every action that its table has taken, in order. */
  taken = '';
  readonly #outboxes = new Map<string, Outbox>();

  constructor(
    private readonly network: Network,
    private readonly client: Client,
    private readonly siblings: Tab[],
  ) {}

  get attempt() {
    return this.session?.store.get().attempt;
  }

  /** Opens the page, or reloads it. */
  load(sessionOn: Scene['sessionOn']) {
    if (this.page) this.page.unloaded = true;
    const server = { answer: (name: string, input: unknown) => this.#answer(name, input) };
    const page = new FakeTransport(this.network, server, this.client.player.id, this.#outboxes);
    const { saveOutbox } = page;
    page.saveOutbox = (outbox) => {
      saveOutbox(outbox);
      this.taken = this.taken.slice(0, outbox.seq) + outbox.sent + outbox.queued;
    };
    this.page = page;
    this.session = sessionOn(page);
    this.session.open();
  }

  async #answer(name: string, input: unknown) {
    const { client } = this;
    if (name.includes('.')) {
      const kind = /\.(get|find)$/.test(name) ? 'query' : 'mutation';
      return getUntypedClient(client.api)[kind](name, input);
    }
    const answer = (await client.emit(name, input)) as ActAnswer;
    // The server's own events come in real time, so this one is sent again in simulated time.
    if (name === 'attempt:act' && answer.ok) {
      for (const tab of this.siblings) {
        if (tab !== this) tab.page?.sockets[0]?.tell('attempt:changed', answer.attempt);
      }
    }
    return answer;
  }
}

/** Players at the start of their attempts. The seed decides the cards, so a failure can be run again. */
interface Scene {
  readonly clients: readonly Client[];
  readonly intents: readonly Intent[];
  readonly sessionOn: (page: FakeTransport) => Session;
  readonly attemptOf: (client: Client) => Promise<AttemptView | null>;
}

async function redeal(raceId: string, seed: number) {
  const { db } = world.server;
  const { rules, deal, perfect } = numberedDeal('easy', seed);
  const data = { rules, level: 'easy', board: makeBoard(deal), perfect, claimedAt: world.now };
  const { id: dealId } = await db.deal.create({ data });
  await db.race.update({ where: { id: raceId }, data: { dealId } });
  const attempts = { contestId: raceId };
  await db.attempt.updateMany({ where: attempts, data: { dealId } });
  await db.attempt.updateMany({ where: { ...attempts, undo: true }, data: { goal: perfect } });
}

const SCENES = {
  async room(seed) {
    // No tab reads the room at its cap, which would hide a tab that had fallen behind.
    const settings = { format: 'stroke', capSeconds: 3600 } as const;
    const { players, code, raceId } = await world.race(TABS_OF_RACER.length, settings);
    await redeal(raceId, seed);
    return {
      clients: players,
      intents: [...MOVES, ...UNDOS],
      sessionOn: (page) => new RoomSession(page, code),
      attemptOf: async ({ api }) => (await api.room.get.query({ code })).attempt,
    };
  },

  async 'rated race'(seed) {
    const clients = await rated.guests(TABS_OF_RACER.length);
    await redeal((await rated.race(clients)).raceId, seed);
    return {
      clients,
      intents: MOVES,
      sessionOn: (page) => new QueueSession(page, true),
      attemptOf: async ({ api }) => (await api.queue.get.query({})).attempt,
    };
  },

  async Medal() {
    const clients = await rated.guests(TABS_OF_RACER.length);
    const attemptOf = ({ api }: Client) => api.medal.start.mutate({});
    await rated.skipChoosing();
    for (const client of clients) {
      const where = { attempts: { some: { id: (await attemptOf(client)).id } } };
      await world.server.db.deal.updateMany({ where, data: { board: CHEAP_LAYOUT.board } });
    }
    const sessionOn = (page: FakeTransport) => new MedalSession(page, undefined);
    return { clients, intents: MOVES, sessionOn, attemptOf };
  },
} satisfies Record<string, (seed: number) => Promise<Scene>>;

test.each([
  ['room', 1],
  ['room', 2],
  ['room', 3],
  ['rated race', 4],
  ['rated race', 5],
  ['Medal', 6],
] as const)('in a %s, every client ends on the server’s attempt (seed %i)', async (name, seed) => {
  const { clients, intents, sessionOn, attemptOf }: Scene = await SCENES[name](seed);
  const { db } = world.server;
  const network = new LossyNetwork(seed);
  const players = clients.map((client, lane) => {
    const tabs: Tab[] = [];
    while (tabs.length < TABS_OF_RACER[lane]!) tabs.push(new Tab(network, client, tabs));
    return { tabs, client };
  });
  for (const tab of players.flatMap(({ tabs }) => tabs)) {
    tab.load(sessionOn);
    for (let at = 0; at < PLAY_MS; at += network.random(1000)) {
      const intent = intents[network.random(intents.length)]!;
      network.after(at, () => tab.attempt?.ask(intent));
    }
    network.after(PLAY_MS / 2 + network.random(PLAY_MS / 2), () => tab.load(sessionOn));
  }
  await network.run(PLAY_MS + SETTLE_MS);
  expect(Math.min(network.faults.dropped, network.faults.repeated)).toBeGreaterThan(20);

  // News of another tab can be lost for good, so a page reads again when it is shown.
  for (const { tabs } of players.filter((player) => player.tabs.length > 1)) {
    for (const tab of tabs) tab.page!.setHidden(false);
  }
  await network.run(SETTLE_MS);
  // A page that waits for its rivals keeps asking, so at any moment a request may be lost.
  network.isMended = true;
  await network.run(20_000);

  for (const { tabs, client } of players) {
    const view = (await attemptOf(client))!;
    expect(view.seq).toBeGreaterThan(10);
    for (const tab of tabs) {
      expect(tab.session!.store.get()).toMatchObject({ status: 'up', problem: undefined });
      expect(tab.attempt!.store.get()).toMatchObject({
        position: { line: view.line },
        seq: view.seq,
        best: { score: view.best },
        drawing: false,
      });
    }
  }

  // With one tab nothing conflicts, so each action that the table took is in the log exactly once.
  for (const { tabs } of players.filter((player) => player.tabs.length === 1)) {
    const attemptId = tabs[0]!.attempt!.id;
    const log = await db.batch.findMany({ where: { attemptId }, orderBy: { seq: 'asc' } });
    expect(log.map(({ actions }) => actions).join('')).toBe(tabs[0]!.taken);
  }
});
