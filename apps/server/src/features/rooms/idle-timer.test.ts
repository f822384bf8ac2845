import { RACE_TIMES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import type { Client } from '../../testing/client';
import { upToPlay } from '../../testing/lines';
import { closePage, watchFrom } from '../../testing/pages';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { idleMs, warningMs } = RACE_TIMES;
const QUIET_MS = idleMs - warningMs;

/** A ten-minute sprint in which two rivals have resigned, a few cards ahead of the third. */
async function lastOneIn() {
  const race = await world.race(3, { capSeconds: 600 });
  for (const { client, play } of race.racers.slice(0, 2)) {
    const { id } = await play(upToPlay(race.line, 3));
    await client.api.attempt.resign.mutate({ attemptId: id });
  }
  return { ...race, last: race.racers[2]!.client, attempt: race.racers[2]!.attempt };
}

const sweep = () => world.server.services.idleTimer.runDue(world.now);

/** Lets time pass, in which a socket shows that it is alive, and gives its warnings so far. */
async function pass(ms: number, client: Client) {
  world.advance(ms);
  await client.emit('sign of life');
  await sweep();
  await client.emit('sign of life');
  return client.heard('room:idle').map(({ closesInMs }) => closesInMs);
}

test('a racer who looks on and makes no move is warned, then timed out, and the race says so', async () => {
  const { last, room } = await lastOneIn();
  expect(await pass(QUIET_MS - 1, last)).toEqual([]);
  expect(await pass(1, last)).toEqual([warningMs]);
  await pass(warningMs - 1, last);
  expect((await room()).phase).toBe('running');
  await pass(1, last);
  expect(await room()).toMatchObject({
    phase: 'finished',
    race: { endedBy: 'all-final' },
    seats: [{ exit: null }, { exit: null }, { exit: 'idle', place: 3 }],
  });
});

test('the warning gets its full time however late it comes, and a move withdraws it', async () => {
  const { last, attempt, room } = await lastOneIn();
  expect(await pass(5 * idleMs, last)).toEqual([warningMs]);
  await last.play(attempt, 'd');
  expect(await pass(QUIET_MS - 1, last)).toEqual([warningMs, null]);
  expect((await room()).phase).toBe('running');
});

test('nobody is warned while a rival plays on, or while nobody has finished', async () => {
  const { racers } = await world.race(3, { format: 'stroke', capSeconds: 3600 });
  const [done, busy, idle] = [racers[0]!, racers[1]!, racers[2]!.client];
  expect(await pass(10 * idleMs, idle)).toEqual([]);
  await done.client.api.attempt.resign.mutate({ attemptId: done.attempt.id });
  world.advance(QUIET_MS - 1);
  await busy.play('d');
  expect(await pass(QUIET_MS - 1, idle)).toEqual([]);
  expect(await pass(1, idle)).toEqual([warningMs]);
});

test('a racer whose link is down for minutes comes back to the full time, and wins', async () => {
  const { last, host, code, attempt, line, room } = await lastOneIn();
  await closePage(last, host, code);
  await pass(2 * idleMs, host);
  await pass(2 * idleMs, host);
  expect(await watchFrom('room', last, code)).toMatchObject({ endsInMs: 600_000 - 4 * idleMs });
  expect(await pass(QUIET_MS - 1, last)).toEqual([]);
  await last.play(attempt, line);
  expect((await room()).seats.map(({ place }) => place)).toEqual([2, 2, 1]);
});

test('nor is a link timed out that has gone silent, and that the server still holds', async () => {
  const { last, attempt, line, room } = await lastOneIn();
  expect(await pass(QUIET_MS, last)).toEqual([warningMs]);
  // A real heartbeat would be a sign of life, so the client stops answering them.
  last.socket.io.engine.transport.writable = false;
  world.advance(2 * warningMs);
  await sweep();
  expect((await room()).phase).toBe('running');
  last.close();
  await last.play(attempt, line);
  expect((await room()).seats[2]).toMatchObject({ place: 1 });
});

test('a hidden tab or another page is never warned, and going there withdraws a warning', async () => {
  const { last, code, room } = await lastOneIn();
  await pass(QUIET_MS, last);
  await watchFrom('elsewhere', last, code);
  await pass(idleMs, last);
  expect(await pass(idleMs, last)).toEqual([warningMs, null]);
  expect((await room()).phase).toBe('running');
});

test('a database that fails withdraws the warning', async () => {
  const { last, room } = await lastOneIn();
  await pass(QUIET_MS, last);
  const { db } = world.server;
  await db.$executeRaw`ALTER TABLE batch RENAME TO unreachable`;
  await expect(sweep()).rejects.toThrow();
  world.advance(warningMs);
  await db.$executeRaw`ALTER TABLE unreachable RENAME TO batch`;
  expect(await pass(0, last)).toEqual([warningMs, null, warningMs]);
  expect((await room()).phase).toBe('running');
});

test('the time that the server was down does not count', async () => {
  const { last, code } = await lastOneIn();
  await pass(QUIET_MS, last);
  await world.server.stop();
  world.advance(2 * idleMs);
  world.server = await world.launch();
  const back = world.keep(last.again(world.server.url));
  await back.watch(code);
  expect(await pass(QUIET_MS - 1, back)).toEqual([]);
  expect(await watchFrom('room', back, code)).toMatchObject({ attempt: { final: false } });
});
