import { makeBoard, PLAYS, unwrap } from '@under-par/engine';
import type { ActAnswer, ActInput, AttemptView } from '@under-par/protocol';
import { useWorld } from '@under-par/server/testing/world';
import { numberedDeal } from '@under-par/solver';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import type { Intent } from '@/features/table/intent';

import { type Outbox, RemoteAttempt } from './remote-attempt';

const world = useWorld();

const INTENTS: Intent[] = [...PLAYS, ...PLAYS, 'd', 'd', 'd', 'undo', 'undo', 'redo', { line: '' }];
const TABS_OF_RACER = [1, 1, 3];
const RESEND_MS = 1500;
const PLAY_MS = 30_000;

/** A network in simulated time. Each packet may be dropped, delayed past others, or repeated. */
class Network {
  now = 0;
  readonly faults = { dropped: 0, repeated: 0 };
  readonly #agenda: { at: number; work: () => unknown }[] = [];
  readonly #dice: Iterator<number>;

  constructor(seed: number) {
    this.#dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_000 }).values();
  }

  random(bound: number) {
    return (this.#dice.next().value as number) % bound;
  }

  later(ms: number, work: () => unknown) {
    this.#agenda.push({ at: this.now + ms, work });
  }

  send(deliver: () => unknown) {
    const copies = [0, 0, 1, 1, 1, 1, 1, 1, 2, 3][this.random(10)]!;
    if (copies !== 1) this.faults[copies === 0 ? 'dropped' : 'repeated']++;
    for (let copy = 0; copy < copies; copy++) {
      this.later(this.random(10) === 0 ? this.random(6000) : this.random(300), deliver);
    }
  }

  async runUntilQuiet() {
    while (this.#agenda.length > 0) {
      const { at, work } = this.#agenda.sort((a, b) => a.at - b.at).shift()!;
      this.now = at;
      await work();
      // Lets whatever awaited an answer take its next step.
      await new Promise(setImmediate);
    }
  }
}

/** A browser tab with the real client pipeline, talking to the real server's. */
class Tab {
  remote!: RemoteAttempt;
  /** Every action that its table has taken, in order. */
  taken = '';
  #outbox: Outbox | undefined;

  constructor(
    private readonly network: Network,
    private readonly playerId: string,
    private readonly siblings: Tab[],
  ) {}

  /** Opens the page, or reloads it. Answers to the page that was there before reach nobody. */
  load(view: AttemptView) {
    const remote: RemoteAttempt = new RemoteAttempt(
      view,
      {
        send: (input) => this.#request(input, () => this.remote === remote),
        isUp: () => true,
        keep: (outbox) => {
          this.#outbox = outbox;
          this.taken = this.taken.slice(0, outbox.seq) + outbox.sent + outbox.queued;
        },
      },
      this.#outbox,
    );
    this.remote = remote;
  }

  #request(input: ActInput, isOpen: () => boolean) {
    const { network } = this;
    return new Promise<ActAnswer>((resolve) => {
      let answered = false;
      const arrive = async () => {
        const answer = await world.server.services.attempts.act(this.playerId, input);
        network.send(() => {
          answered = true;
          if (isOpen()) resolve(answer);
        });
        if (!answer.ok) return;
        for (const tab of this.siblings) {
          if (tab !== this) network.send(() => tab.remote.adopt(answer.attempt));
        }
      };
      const insist = () => {
        if (answered || !isOpen()) return;
        network.send(arrive);
        network.later(RESEND_MS, insist);
      };
      network.later(0, insist);
    });
  }
}

test.each([1, 2, 3])('every client ends on the server’s attempt (seed %i)', async (seed) => {
  const { racers, code, raceId } = await world.race(TABS_OF_RACER.length, { format: 'stroke' });
  const { db, services } = world.server;
  // The seed decides the cards too, so that a failure can be run again.
  const { rules, deal, perfect } = numberedDeal('easy', seed);
  const data = { rules, level: 'easy', board: makeBoard(deal), perfect, claimedAt: world.now };
  const { id: dealId } = await db.deal.create({ data });
  await db.race.update({ where: { id: raceId }, data: { dealId } });
  await db.attempt.updateMany({ where: { contestId: raceId }, data: { dealId, goal: perfect } });

  const network = new Network(seed);
  const players = racers.map(({ client, attempt }, lane) => {
    const tabs: Tab[] = [];
    while (tabs.length < TABS_OF_RACER[lane]!) tabs.push(new Tab(network, client.player.id, tabs));
    const truth = async () => unwrap(await services.rooms.get(client.player.id, code)).attempt!;
    return { tabs, truth, attemptId: attempt.id };
  });
  for (const { tabs, truth } of players) {
    for (const tab of tabs) {
      tab.load(await truth());
      for (let at = 0; at < PLAY_MS; at += network.random(300)) {
        const intent = INTENTS[network.random(INTENTS.length)]!;
        network.later(at, () => tab.remote.ask(intent));
      }
      network.later(network.random(PLAY_MS), async () => tab.load(await truth()));
    }
  }
  await network.runUntilQuiet();
  expect(Math.min(network.faults.dropped, network.faults.repeated)).toBeGreaterThan(20);

  for (const { tabs, truth } of players) {
    const view = await truth();
    expect(view.seq).toBeGreaterThan(10);
    for (const tab of tabs) {
      // News of another tab can be lost for good, so a page reads again when it is shown.
      if (tabs.length > 1) tab.remote.adopt(view);
      expect(tab.remote.store.get()).toMatchObject({
        position: { line: view.line },
        seq: view.seq,
        best: { score: view.best },
        drawing: false,
      });
    }
  }

  // With one tab nothing conflicts, so each action that the table took is in the log exactly once.
  for (const { attemptId, tabs } of players.filter((player) => player.tabs.length === 1)) {
    const log = await db.batch.findMany({ where: { attemptId }, orderBy: { seq: 'asc' } });
    expect(log.map(({ actions }) => actions).join('')).toBe(tabs[0]!.taken);
  }
});
