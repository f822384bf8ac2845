import { LIMITS, RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { upToPlay } from '../../testing/lines';
import { closePage, watchFrom } from '../../testing/pages';
import { useWorld } from '../../testing/world';
import { RoomPresence } from './presence';

const world = useWorld();
const patiently = { timeout: 20_000 };
const { awayMs, countdownMs, listedMs, presenceMs } = RACE_TIMES;

/** Two players between the first two races of a match. The rival is the host. */
async function midMatch() {
  const race = await world.race(2, { matchLength: 3, capSeconds: 600 });
  const { code, host: rival, room } = race;
  const resign = async (client: typeof rival) => {
    const { attempt } = await client.api.room.get.query({ code });
    await client.api.attempt.resign.mutate({ attemptId: attempt!.id });
  };
  for (const client of race.players) await resign(client);
  const ready = (client = rival) => client.api.room.ready.mutate({ code, ready: true });
  return { code, rival, player: race.players[1]!, room, resign, ready };
}

test('someone on another page is waited for, and the race starts when they are back and ready', async () => {
  const { code, player, room, ready } = await midMatch();
  await watchFrom('elsewhere', player, code);
  world.advance(10 * awayMs);
  expect(await ready()).toMatchObject({
    waitEndsInMs: awayMs,
    members: [{ awaited: false }, { online: true, away: true, awaited: true }],
  });
  world.advance(awayMs - 1);
  expect(await watchFrom('room', player, code)).toMatchObject({ waitEndsInMs: null });
  world.advance(1);
  expect((await room()).phase).toBe('finished');
  expect(await ready(player)).toMatchObject({ race: { leg: 2 }, seats: [{}, { absent: false }] });
});

test('one who was ready before they went is waited for too, and their return starts it', async () => {
  const { code, player, ready } = await midMatch();
  await ready(player);
  await watchFrom('elsewhere', player, code);
  expect((await ready()).phase).toBe('finished');
  expect((await watchFrom('room', player, code)).phase).toBe('countdown');
});

test.each(['is on another page', 'has lost their link'])(
  'after a minute a match goes on by itself, with a seat for one who %s',
  async (how) => {
    const { code, rival, player, room, resign, ready } = await midMatch();
    if (how === 'has lost their link') await closePage(player, rival, code);
    else await watchFrom('elsewhere', player, code);
    world.advance(2 * listedMs);
    expect((await ready()).phase).toBe('finished');
    world.advance(awayMs);
    const races = () => world.server.db.race.count({ where: { room: { code } } });
    await vi.waitFor(async () => expect(await races()).toBe(2), patiently);
    world.advance(countdownMs);
    await resign(rival);

    world.advance(awayMs - 1);
    expect(await watchFrom('room', player, code)).toMatchObject({ attempt: { final: false } });
    world.advance(awayMs);
    expect(await room()).toMatchObject({ phase: 'running', race: { leg: 2 } });
  },
);

test('someone who is away at the start has the whole race, unless they missed the last one too', async () => {
  const { code, rival, player, room, resign, ready } = await midMatch();
  await watchFrom('elsewhere', player, code);
  await rival.api.room.start.mutate({ code });
  world.advance(countdownMs);
  await resign(rival);
  world.advance(600_000 - 1);
  expect((await room()).seats[1]).toMatchObject({ final: false, absent: true, absentAgain: false });
  world.advance(1);
  expect(await room()).toMatchObject({
    race: { endedBy: 'cap' },
    seats: [{ exit: null }, { exit: 'absent' }],
    scorecard: [{ marks: [1, 1] }, { marks: [1, 1] }],
  });
  expect(await ready()).toMatchObject({ race: { leg: 3 }, seats: [{}, { absentAgain: true }] });

  world.advance(countdownMs);
  await resign(rival);
  world.advance(awayMs - 1);
  expect((await room()).phase).toBe('running');
  world.advance(1);
  expect(await room()).toMatchObject({ phase: 'finished', seats: [{}, { exit: 'absent' }] });
});

test('a restart between races starts nothing without those who have yet to reconnect', async () => {
  const { code, rival, ready } = await midMatch();
  await ready();
  await world.server.stop();
  world.advance(awayMs + presenceMs);
  world.server = await world.launch();
  const first = world.keep(rival.again(world.server.url));
  expect(await watchFrom('room', first, code)).toMatchObject({
    phase: 'finished',
    waitEndsInMs: awayMs,
  });
});

test('a start leaves out someone whose link is down, who can join it late for ten minutes', async () => {
  const { code, host, players } = await world.lobby(3);
  const [dropped, longGone] = [players[1]!, players[2]!];
  await closePage(longGone, host, code);
  world.advance(listedMs - presenceMs);
  await closePage(dropped, host, code);
  world.advance(presenceMs);
  expect((await host.api.room.start.mutate({ code })).seats).toHaveLength(1);
  world.advance(countdownMs + 5000);

  expect(await watchFrom('elsewhere', dropped, code)).toMatchObject({
    reserved: true,
    seats: [{}],
  });
  expect(await watchFrom('room', dropped, code)).toMatchObject({
    reserved: false,
    endsInMs: 295_000,
    attempt: { final: false },
  });
  expect((await longGone.api.room.join.mutate({ code })).attempt).toBeNull();
});

test('a tab that looks at the room outweighs one that does not, until it closes', async () => {
  const { code, players, room } = await world.lobby(2);
  const [shown, hidden] = [players[1]!, world.keep(players[1]!.again())];
  const isAway = async () => (await room()).members[1]!.away;
  await watchFrom('elsewhere', hidden, code);
  await watchFrom('room', shown, code);
  await watchFrom('elsewhere', hidden, code);
  expect(await isAway()).toBe(false);
  shown.close();
  await vi.waitFor(async () => expect(await isAway()).toBe(true), patiently);
});

test('going away is written down at the second try, if the first fails', async () => {
  const { code, players, room } = await world.lobby(2);
  vi.spyOn(RoomPresence.prototype, 'away').mockRejectedValueOnce(new Error('No write'));
  await expect(watchFrom('elsewhere', players[1]!, code)).rejects.toThrow('refused');
  await watchFrom('elsewhere', players[1]!, code);
  expect((await room()).members[1]).toMatchObject({ away: true });
});

test('a host on another page keeps the role until a guest has been ready for a minute', async () => {
  const { code, host, players } = await world.lobby(2);
  const { api, player } = players[1]!;
  await watchFrom('elsewhere', host, code);
  world.advance(10 * awayMs);
  await api.room.ready.mutate({ code, ready: true });
  world.advance(awayMs - 1);
  expect((await api.room.get.query({ code })).hostId).toBe(host.player.id);
  world.advance(1);
  expect(await api.room.start.mutate({ code })).toMatchObject({
    hostId: player.id,
    seats: [{}, {}],
  });
});

test('an owner who is away in mid-race loses the host’s role, and then the wait can be ended', async () => {
  const race = await world.race(2, { format: 'stroke', matchLength: 3, capSeconds: 600 });
  const { code, host: owner, line, racers } = race;
  const { api, player } = racers[1]!.client;
  const room = () => api.room.get.query({ code });
  await racers[0]!.play(upToPlay(line, 5));
  await watchFrom('elsewhere', owner, code);
  world.advance(2 * awayMs);
  await api.attempt.resign.mutate({ attemptId: racers[1]!.attempt.id });
  world.advance(awayMs - 1);
  expect((await room()).hostId).toBe(owner.player.id);
  world.advance(1);
  expect((await room()).hostId).toBe(player.id);

  expect(await api.room.endAttempt.mutate({ code, playerId: owner.player.id })).toMatchObject({
    race: { endedBy: 'all-final' },
    seats: [{ exit: 'ended', best: 30, place: 1 }, { place: 2 }],
    members: [{ seated: true }, {}],
    scorecard: [{ marks: [30] }, { marks: [35] }],
  });
});

test('the host can end a racer’s attempt only while they are away, however long ago they went', async () => {
  const { code, host, players, room } = await world.race(2, { capSeconds: 3600 });
  const racer = players[1]!;
  const end = () => host.api.room.endAttempt.mutate({ code, playerId: racer.player.id });
  expect((await end()).seats[1]).toMatchObject({ final: false });
  await closePage(racer, host, code);
  world.advance(listedMs);
  expect((await room()).members).toMatchObject([{}, { away: true }]);
  expect((await end()).seats[1]).toMatchObject({ final: true, exit: 'ended' });
});

test('in a full room, those who wait have their places, and take no seat of a match', async () => {
  const { code, rival, player, room } = await midMatch();
  await closePage(player, rival, code);
  world.advance(presenceMs + 1);
  for (let count = 0; count < LIMITS.seatsInRoom; count++) {
    await (await world.guest()).api.room.join.mutate({ code, wait: true });
  }
  const { members } = await room();
  expect(members[1]).toMatchObject({ seated: true, away: true, queued: null });
  expect(members.slice(-3).map(({ queued }) => queued)).toEqual([null, 1, 2]);
});

test.each([
  [listedMs, null],
  [listedMs + 1, 1],
])(
  'in a full room, a link that is down for %i ms leaves a queue place of %s',
  async (ms, queued) => {
    const { code, host, players } = await world.lobby(LIMITS.seatsInRoom);
    const [dropped, waiting] = [players[1]!, await world.guest()];
    await waiting.api.room.join.mutate({ code, wait: true });
    await waiting.watch(code);
    await closePage(dropped, host, code);
    world.advance(ms);
    const { members } = await watchFrom('room', dropped, code);
    expect(members.find(({ playerId }) => playerId === dropped.player.id)).toMatchObject({
      queued,
    });
  },
);

test('with more people than seats, those who waited race next', async () => {
  const { code, host, players, room } = await world.lobby(1, { capSeconds: 10 });
  while (players.length < LIMITS.seatsInRoom + 5) {
    players.push(await world.guest());
    await players.at(-1)!.api.room.join.mutate({ code, wait: true });
    await players.at(-1)!.watch(code);
  }
  const races = new Map(players.map(({ player }) => [player.id, 0]));
  for (let race = 1; race <= 4; race++) {
    await host.api.room.start.mutate({ code });
    const { seats } = await room();
    for (const { playerId } of seats) races.set(playerId, races.get(playerId)! + 1);
    expect(seats).toHaveLength(LIMITS.seatsInRoom);
    expect(Math.max(...races.values()) - Math.min(...races.values())).toBe(1);
    world.advance(countdownMs + 10_000);
  }
});
