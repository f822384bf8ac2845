import { parseBoard, unwrap } from '@under-par/engine';
import { type AttemptView, closeOf, dayOf, QUEUE_RULES, RACE_TIMES } from '@under-par/protocol';
import { vi } from 'vitest';

import type { Client } from './client';
import { CHEAP_LAYOUT } from './layout';
import { perfectLine, upToPlay } from './lines';
import type { useWorld } from './world';

/** Long enough for a layout to be chosen, or a pass to be made, on a busy machine. */
export const SOLVING = { timeout: 90_000, interval: 100 };

/** Ways to play rated races and the Medal in a world. */
export function useRated(world: ReturnType<typeof useWorld>) {
  /** An attempt's whole deal and a perfect line, from the database. */
  async function peek({ id, rules }: AttemptView) {
    const { deal: row } = await world.server.db.attempt.findUniqueOrThrow({
      where: { id },
      include: { deal: true },
    });
    const deal = unwrap(parseBoard(row.board));
    return { deal, line: perfectLine(rules, deal), perfect: row.perfect };
  }

  async function guests(count: number) {
    const clients = [];
    while (clients.length < count) clients.push(await world.guest());
    return clients;
  }

  /** Has these players, and nobody else, given a race. It is then in its countdown. */
  async function match(clients: readonly Client[]) {
    world.advance(QUEUE_RULES.heldMs);
    for (const { api } of clients) await api.queue.join.mutate({});
    world.advance(QUEUE_RULES.gatherMs);
    await world.server.services.dueWork.matches.runDue(world.now);
  }

  /** The same, at "go". */
  async function race(clients: readonly Client[]) {
    await match(clients);
    world.advance(RACE_TIMES.countdownMs);
    const views = await Promise.all(clients.map(({ api }) => api.queue.get.query({})));
    const attempts = views.map(({ attempt }) => attempt!);
    return { attempts, raceId: views[0]!.raceId!, ...(await peek(attempts[0]!)) };
  }

  /** Waits until no settled race is left for a consumer. */
  async function rated() {
    const { services, db } = world.server;
    await vi.waitUntil(async () => {
      await services.dueWork['settled races'].runDue(world.now);
      return (await db.settledRace.count()) === 0;
    }, SOLVING);
  }

  /** A whole race that these players finish in this order. */
  async function finishInOrder(clients: readonly Client[]) {
    const started = await race(clients);
    for (const [index, client] of clients.entries()) {
      const attempt = started.attempts[index]!;
      await client.play(attempt, upToPlay(started.line, clients.length - index));
      await client.api.attempt.resign.mutate({ attemptId: attempt.id });
    }
    await rated();
    return started;
  }

  /** Gives today's Medal the cheap layout, since choosing one takes seconds. */
  async function skipChoosing() {
    const day = dayOf(world.now);
    const data = { ...CHEAP_LAYOUT, day, closesAt: closeOf(day) };
    await world.server.db.medal.createMany({ data, skipDuplicates: true });
  }

  /** Waits for the verdict on a player's Medal. */
  async function verdict(client: Client, day?: string) {
    const read = async () => (await client.api.medal.get.query({ day })).entry?.result;
    return await vi.waitUntil(read, SOLVING);
  }

  return { peek, guests, match, race, rated, finishInOrder, skipChoosing, verdict };
}
