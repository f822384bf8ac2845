import { LIMITS, RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { refusalOf } from '../../testing/client';
import { useWorld } from '../../testing/world';

const world = useWorld();
const patiently = { timeout: 20_000 };

const ids = (people: readonly { playerId: string }[]) => people.map(({ playerId }) => playerId);

test('a new room seats its maker as host', async () => {
  const { api, player } = await world.guest();
  expect(await api.room.create.mutate({ level: 'hard' })).toMatchObject({
    phase: 'lobby',
    hostId: player.id,
    level: 'hard',
    capSeconds: 300,
    raceId: null,
    startsInMs: null,
    endsInMs: null,
    seats: [{ playerId: player.id, name: player.name, left: 35, place: null, replayId: null }],
    attempt: null,
  });
});

test('joining takes the code in any case, seats once, and tells the room', async () => {
  const { host, code } = await world.lobby(1);
  const { api, player } = await world.guest();
  const told = host.heard('room:changed').length;
  const typed = { code: code.toLowerCase() };
  await Promise.all([api.room.join.mutate(typed), api.room.join.mutate(typed)]);
  const answer = await host.watch(code);
  expect(answer.ok && ids(answer.room.seats)).toEqual([host.player.id, player.id]);
  expect(host.heard('room:changed').slice(told)).toEqual([{ code }]);
});

test('looking at a room seats nobody', async () => {
  const { code, room } = await world.lobby(1);
  for (const visitor of [world.stranger(), await world.guest()]) {
    await visitor.api.room.get.query({ code });
    await visitor.watch(code);
  }
  expect((await room()).seats).toHaveLength(1);
});

test('what cannot be done is refused with its reason', async () => {
  const { players, code } = await world.lobby(2);
  const { room } = players[1]!.api;
  const outsider = await world.guest();
  const calls = [
    room.join.mutate({ code: 'TTTTTT' }),
    room.get.query({ code: "'; --\0" }),
    room.start.mutate({ code }),
    room.configure.mutate({ code, level: 'hard' }),
    outsider.api.room.ready.mutate({ code, ready: true }),
    world.stranger().api.room.join.mutate({ code }),
    room.create.mutate({ level: 'easy', capSeconds: 9 }),
    room.create.mutate({ level: 'easy', capSeconds: 3601 }),
    room.create.mutate({ level: 'trivial' as 'easy' }),
  ];
  expect(await Promise.all(calls.map(refusalOf))).toEqual([
    '404 unknown-room',
    '404 unknown-room',
    '403 not-host',
    '403 not-host',
    '403 not-member',
    '401 no-player',
    '400 bad-input',
    '400 bad-input',
    '400 bad-input',
  ]);
  expect(await outsider.watch('TTTTTT')).toEqual({ ok: false, code: 'unknown-room' });
});

test("the host's settings apply to the next race", async () => {
  const { host, code } = await world.lobby(1);
  await host.api.room.configure.mutate({ code, level: 'expert' });
  await host.api.room.configure.mutate({ code, capSeconds: 60 });
  const { race } = await host.api.room.start.mutate({ code });
  expect(race).toMatchObject({ level: 'expert', capSeconds: 60 });
});

test('a race seats those who watch, or called in the last 30 s', async () => {
  const { players, code, host } = await world.lobby(2);
  const [gone, polling] = [await world.guest(), await world.guest()];
  for (const { api } of [gone, polling]) await api.room.join.mutate({ code });
  world.advance(1);
  await polling.api.room.get.query({ code });
  world.advance(RACE_TIMES.presenceMs);
  const { seats } = await host.api.room.start.mutate({ code });
  expect(ids(seats)).toEqual([...players, polling].map(({ player }) => player.id));
});

test('the room sees who is online', async () => {
  const { players, host, room, code } = await world.lobby(2);
  await host.watch(code);
  const told = host.heard('room:changed').length;
  players[1]!.close();
  await vi.waitFor(() => expect(host.heard('room:changed')).toHaveLength(told + 1), patiently);
  expect((await room()).members.map((member) => member.online)).toEqual([true, false]);
});

test('a friend who joins in the countdown races; one who joins later races next', async () => {
  const { host, code } = await world.lobby(1, { capSeconds: 10 });
  const [early, late] = [await world.guest(), await world.guest()];
  await host.api.room.start.mutate({ code });
  await early.api.room.join.mutate({ code });
  world.advance(RACE_TIMES.countdownMs);
  expect((await early.api.room.get.query({ code })).attempt).not.toBeNull();
  const watching = await late.api.room.join.mutate({ code });
  expect([watching.attempt, watching.seats.length]).toEqual([null, 2]);
  world.advance(10_000);
  expect((await host.api.room.start.mutate({ code })).seats).toHaveLength(3);
});

test('starting many times at once makes one race, and nothing during it', async () => {
  const { host, code } = await world.lobby(2);
  const start = () => host.api.room.start.mutate({ code });
  const rooms = await Promise.all([start(), start(), start()]);
  world.advance(RACE_TIMES.countdownMs);
  rooms.push(await start());
  expect(new Set(rooms.map((room) => room.raceId)).size).toBe(1);
});

test('a rematch has the same link and a new deal, and the last attempt stays closed', async () => {
  const { host, code, racers, raceId, room } = await world.finishedRace(2);
  const last = racers[0]!.attempt;
  await host.api.room.start.mutate({ code });
  world.advance(RACE_TIMES.countdownMs);
  expect(await host.act(last, 'd')).toMatchObject({ code: 'attempt-final' });
  const next = await room();
  expect(next).toMatchObject({ code, phase: 'running', race: { number: 2 }, attempt: { seq: 0 } });
  expect(next.raceId).not.toBe(raceId);
  expect(next.attempt?.columns).not.toEqual(last.columns);
});

test('a rematch starts by itself once all who are present are ready', async () => {
  const { players, code, room } = await world.finishedRace(3);
  await players[0]!.api.room.ready.mutate({ code, ready: true });
  expect((await room()).phase).toBe('finished');
  await Promise.all(players.map(({ api }) => api.room.ready.mutate({ code, ready: true })));
  const next = await room();
  expect([next.phase, next.race?.number, next.seats.length]).toEqual(['countdown', 2, 3]);
  expect(next.members.filter((member) => member.ready)).toEqual([]);
});

test('it also starts when the last who is not ready leaves, and idling won nothing', async () => {
  const { players, code, host } = await world.finishedRace(3);
  for (const { api } of players.slice(1)) await api.room.ready.mutate({ code, ready: true });
  const next = await host.api.room.leave.mutate({ code });
  expect(next).toMatchObject({ phase: 'countdown', tally: Array(3).fill({ wins: 0 }) });
});

test('leaving and coming back within the countdown costs nothing', async () => {
  const { players, code, host } = await world.lobby(2);
  const { room } = players[1]!.api;
  await host.api.room.start.mutate({ code });
  await room.leave.mutate({ code });
  await room.join.mutate({ code });
  world.advance(RACE_TIMES.countdownMs);
  expect((await room.get.query({ code })).attempt?.final).toBe(false);
});

test('a host who leaves passes the role on, also through an empty room', async () => {
  const { players, host, code } = await world.lobby(2);
  const heir = players[1]!;
  expect((await host.api.room.leave.mutate({ code })).hostId).toBe(heir.player.id);
  await heir.api.room.leave.mutate({ code });
  expect((await host.api.room.join.mutate({ code })).hostId).toBe(host.player.id);
});

test('a full room refuses a newcomer, who can wait and takes the next free seat', async () => {
  const { host, code } = await world.lobby(1);
  const guests = await Promise.all(Array.from({ length: 18 }, () => world.guest()));
  const verdicts = await Promise.all(
    guests.map(({ api }) => refusalOf(api.room.join.mutate({ code }))),
  );
  expect(verdicts.filter((verdict) => verdict === '409 room-full')).toHaveLength(3);
  const patient = guests[verdicts.indexOf('409 room-full')]!;
  const full = await patient.api.room.join.mutate({ code, wait: true });
  expect(full.seats).toHaveLength(LIMITS.seatsInRoom);
  expect(full.members.at(-1)).toMatchObject({ playerId: patient.player.id, seated: false });
  const { seats } = await host.api.room.spectate.mutate({ code, spectating: true });
  expect(ids(seats).at(-1)).toBe(patient.player.id);
  expect(ids((await host.api.room.start.mutate({ code })).seats)).toEqual(ids(seats));
});

test('a member who has gone frees a seat, stays a member, and queues again after a long absence', async () => {
  const { host, code } = await world.lobby(1);
  const [away, newcomer] = [await world.guest(), await world.guest()];
  await away.api.room.join.mutate({ code });
  world.advance(RACE_TIMES.presenceMs + 1);
  const { seats } = await newcomer.api.room.join.mutate({ code });
  await newcomer.watch(code);
  expect(ids(seats)).toEqual([host.player.id, newcomer.player.id]);
  expect((await host.api.club.get.query({ code })).members).toHaveLength(3);
  world.advance(RACE_TIMES.listedMs);
  expect(ids((await away.api.room.get.query({ code })).seats).at(-1)).toBe(away.player.id);
});

test('a race needs someone in it', async () => {
  const { host, code } = await world.lobby(1);
  await host.api.room.spectate.mutate({ code, spectating: true });
  expect(await refusalOf(host.api.room.start.mutate({ code }))).toBe('409 no-racers');
});

test('a start with no deal in stock is rolled back and made again, whole', async () => {
  const { players, code } = await world.finishedRace(2);
  await players[1]!.api.room.ready.mutate({ code, ready: true });
  await world.server.db.deal.deleteMany({ where: { claimedAt: null } });
  expect(await players[0]!.api.room.leave.mutate({ code })).toMatchObject({
    phase: 'countdown',
    race: { number: 2 },
    hostId: players[1]!.player.id,
    seats: [{ playerId: players[1]!.player.id }],
  });
});

test('one socket watches a limited number of rooms', async () => {
  const guest = await world.guest();
  const verdicts = [];
  for (let count = 0; count <= LIMITS.roomsWatchedBySocket; count++) {
    const answer = await guest.watch((await guest.api.room.create.mutate({ level: 'easy' })).code);
    verdicts.push(answer.ok || answer.code);
  }
  expect(verdicts.slice(-2)).toEqual([true, 'too-many-rooms']);
});
