import { describe, expect, test } from 'vitest';

import { after } from '../../platform/clock';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';
import { appendGroup } from './append-store';
import { takeBatch } from './attempt';
import { Attempts } from './service';
import { findAttempt } from './store';

const world = useWorld();

describe('no answer rests on a cached attempt that is out of date', () => {
  /** An attempt after one draw, of which the server holds a copy. */
  async function copied() {
    const race = await world.race(1);
    const { client, play } = race.racers[0]!;
    const attempt = await play('d');
    const change = (data: object) =>
      world.server.db.attempt.update({ where: { id: attempt.id }, data });
    return { ...race, client, attempt, change };
  }

  test('after another node has taken actions', async () => {
    const { client, attempt } = await copied();
    const { db, services } = world.server;
    const env = { db, clock: { now: () => world.now } };
    const otherNode = new Attempts(env, {
      race: services.races,
      hole: null,
      challenge: null,
      shared: null,
    });
    const elsewhere = (seq: number, actions: string) =>
      otherNode.act(client.player.id, { attemptId: attempt.id, seq, actions });

    await elsewhere(1, 'dd');
    const truth = { seq: 3, line: 'ddd' };
    expect(await client.act(attempt, 'u')).toMatchObject({ code: 'stale', attempt: truth });
    expect(await client.act(attempt, 'd')).toMatchObject({ ok: true, attempt: truth });
    // On the copy there is one move to undo, and another number.
    expect(await client.act({ ...attempt, seq: 3 }, 'uuu')).toMatchObject({ ok: true });
    expect(await elsewhere(6, 'd')).toMatchObject({ ok: true, attempt: { seq: 7, line: 'd' } });
  });

  test('after the attempt has passed to another player', async () => {
    const { client, attempt, change } = await copied();
    const heir = await world.guest();
    await change({ playerId: heir.player.id });
    expect(await client.act(attempt, 'd')).toEqual({ ok: false, code: 'not-your-attempt' });
    expect(await heir.act(attempt, 'd')).toMatchObject({ ok: true, attempt: { line: 'dd' } });
  });

  test('after it has been made final, or its close has moved', async () => {
    const { client, attempt, change } = await copied();
    const refusal = { ok: false, code: 'attempt-final', attempt: { ...attempt, final: true } };
    await change({ finalAt: world.now });
    expect(await client.act(attempt, 'd')).toEqual(refusal);
    await change({ finalAt: null, closesAt: world.now });
    expect(await client.act(attempt, 'd')).toEqual(refusal);
    await change({ closesAt: after(world.now, 1) });
    expect(await client.act(attempt, 'd')).toMatchObject({ ok: true });
  });

  test('after it has been deleted', async () => {
    const { client, attempt } = await copied();
    const { db } = world.server;
    await db.seat.delete({ where: { attemptId: attempt.id } });
    await db.attempt.delete({ where: { id: attempt.id } });
    expect(await client.act(attempt, 'd')).toEqual({ ok: false, code: 'unknown-attempt' });
  });

  test("after its room's code has changed", async () => {
    const { client, attempt, code, line } = await copied();
    const renewed = (await client.api.club.renew.mutate({ code })).code;
    expect(await client.watch(renewed)).toMatchObject({ ok: true });
    await client.play(attempt, `u${upToPlay(line, 1)}`);
    await client.watch(renewed);
    expect(client.heard('room:progress')).toMatchObject([{ code: renewed }]);
  });
});

describe('a group', () => {
  async function append(attemptId: string, actions: string) {
    const stored = (await findAttempt(world.server.db, attemptId))!;
    const step = takeBatch(stored, { attemptId, seq: stored.state.seq, actions }, world.now);
    if (!step.ok) throw new Error(step.code);
    return { attempt: step.value.next, actions, at: world.now };
  }

  test('takes one of two batches for an attempt, and says which', async () => {
    const { db } = world.server;
    const { id } = (await world.race(1)).racers[0]!.attempt;
    const appends = [await append(id, 'd'), await append(id, 'dd')];
    const taken = [...(await appendGroup(db, appends)).keys()].map((index) => appends[index]!);
    expect(taken).toHaveLength(1);
    const [{ actions, at }] = taken as [(typeof taken)[number]];
    expect(
      await db.attempt.findUnique({ where: { id }, include: { batches: true } }),
    ).toMatchObject({ line: actions, batches: [{ seq: 0, actions, at }] });
  });

  // The embedded database runs one thing at a time, so no row there is ever held by another.
  test.runIf(process.env.TEST_DATABASE_URL)('is not held up by a locked row', async () => {
    const { racers } = await world.race(2);
    const [locked, free] = [racers[0]!, racers[1]!];
    const { waiting } = await world.server.db.$transaction(async (tx) => {
      await tx.attempt.update({ where: { id: locked.attempt.id }, data: { hidden: false } });
      const waiting = locked.play('d');
      expect(await free.play('ddd')).toMatchObject({ seq: 3 });
      await tx.attempt.update({ where: { id: free.attempt.id }, data: { hidden: false } });
      return { waiting };
    });
    expect(await waiting).toMatchObject({ seq: 1 });
  });
});
