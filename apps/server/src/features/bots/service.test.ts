import { legalMoves, parseBoard, playLine, startPosition, unwrap } from '@under-par/engine';
import { LIMITS, RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { after } from '../../platform/clock';
import { refusalOf } from '../../testing/client';
import { useWorld } from '../../testing/world';
import { CLAIM_MS } from './service';

const world = useWorld();
const patiently = { timeout: 20_000, interval: 10 };

/** Longer than any pause of a bot's, so each such step gives every bot exactly one turn. */
const TURN_MS = 10_000;

async function raceWithBot(settings: Parameters<typeof world.lobby>[1] = {}) {
  const lobby = await world.lobby(1, { capSeconds: 3600, ...settings });
  await lobby.host.api.room.addBot.mutate({ code: lobby.code, strength: 'pro' });
  const race = await world.start(lobby);
  const where = { attempt: { contestId: race.raceId, player: { bot: true } } };
  return { ...race, batches: () => world.server.db.batch.count({ where }) };
}

/** Moves the clock on by one turn, and has these nodes all try to take it. */
async function nextTurn(...nodes: (typeof world.server)[]) {
  world.advance(TURN_MS);
  await Promise.all(nodes.map((node) => node.services.dueWork.bots.runDue(world.now)));
  const claimed = { dueAt: after(world.now, CLAIM_MS) };
  const underWay = { OR: [{ dueAt: { lte: world.now } }, claimed] };
  await vi.waitFor(async () => {
    expect(await world.server.db.botTurn.count({ where: underWay })).toBe(0);
  }, patiently);
}

test('the host seats bots, which are marked, and which give way to people', async () => {
  const { host, code, players } = await world.lobby(2);
  const addBot = (client = host) => client.api.room.addBot.mutate({ code, strength: 'rookie' });
  expect(await refusalOf(addBot(players[1]))).toBe('403 not-host');
  for (let seats = 2; seats < LIMITS.seatsInRoom; seats++) await addBot();
  expect(await refusalOf(addBot())).toBe('409 room-full');

  const { seats, members } = await (await world.guest()).api.room.join.mutate({ code });
  expect(seats.map((seat) => seat.bot).lastIndexOf(false)).toBe(2);
  expect(new Set(seats.map((seat) => seat.name)).size).toBe(LIMITS.seatsInRoom);
  expect(members[2]).toMatchObject({ name: 'Bot Divot', bot: true, strength: 'rookie' });
  expect((await host.api.club.get.query({ code })).members).toHaveLength(3);
  const fewer = await host.api.room.remove.mutate({ code, playerId: members[2]!.playerId });
  expect(fewer.members).toHaveLength(members.length - 1);
});

test('a bot plays its race to the end through the pipeline, and has a replay', async () => {
  const { host, room, racers } = await raceWithBot();
  while (!(await room()).seats[1]!.final) await nextTurn(world.server);
  expect(host.heard('room:progress').length).toBeGreaterThan(10);
  await host.api.attempt.resign.mutate({ attemptId: racers[0]!.attempt.id });
  const { seats } = await room();
  expect(seats[1]).toMatchObject({ bot: true, place: 1 });
  const replay = await host.api.replay.get.query({ id: seats[1]!.replayId! });
  expect(replay.score).toBe(seats[1]!.best);
});

test('without undo a bot plays one line to its end', async () => {
  const { host, room, racers } = await raceWithBot({ undo: false });
  while (!(await room()).seats[1]!.final) await nextTurn(world.server);
  await host.api.attempt.resign.mutate({ attemptId: racers[0]!.attempt.id });
  const replay = await host.api.replay.get.query({ id: (await room()).seats[1]!.replayId! });
  const start = startPosition(replay.rules, unwrap(parseBoard(replay.board)));
  expect(legalMoves(unwrap(playLine(start, replay.actions)))).toEqual([]);
});

test('in stroke play a bot signs its card', async () => {
  const { room } = await raceWithBot({ format: 'stroke' });
  while (!(await room()).seats[1]!.final) await nextTurn(world.server);
  expect((await room()).phase).toBe('running');
});

test('nobody waits for bots: not at all after clearing, and briefly after resigning', async () => {
  const won = await raceWithBot();
  await won.racers[0]!.play(won.line);
  expect(await won.room()).toMatchObject({
    phase: 'finished',
    seats: [{ place: 1 }, { place: 2 }],
  });

  const { host, racers, room } = await raceWithBot();
  await host.api.attempt.resign.mutate({ attemptId: racers[0]!.attempt.id });
  expect((await room()).endsInMs).toBe(RACE_TIMES.botsLastCallMs);
});

test('"race now" starts a race against three bots, and uses its room again', async () => {
  const { api } = await world.guest();
  const first = await api.room.raceNow.mutate();
  expect(first.phase).toBe('countdown');
  expect(first.members.map((member) => member.strength)).toEqual([
    null,
    'rookie',
    'regular',
    'pro',
  ]);
  await api.room.leave.mutate({ code: first.code, stayMember: true });
  world.advance(3_600_000);
  await api.room.get.query({ code: first.code });
  const second = await api.room.raceNow.mutate({ level: 'hard' });
  expect(second).toMatchObject({ code: first.code, race: { number: 2, level: 'hard' } });
  expect(second.seats).toHaveLength(4);
  expect(await api.club.mine.query()).toEqual([]);
});

test('it takes the settings, brings back bots that were sent away, and spares a match', async () => {
  const { api } = await world.guest();
  const { code } = await api.room.raceNow.mutate();
  world.advance(3_600_000);
  for (const playerId of ['bot-rookie-1', 'bot-pro-1'])
    await api.room.remove.mutate({ code, playerId });
  await api.room.addBot.mutate({ code, strength: 'regular' });
  const settings = { level: 'hard', format: 'stroke', capSeconds: 120, matchLength: 3 } as const;
  const second = await api.room.raceNow.mutate(settings);
  expect(second).toMatchObject({ code, race: settings });
  expect(second.members.map(({ strength }) => strength)).toEqual([
    null,
    'rookie',
    'regular',
    'pro',
  ]);

  world.advance(3_600_000);
  await api.room.get.query({ code });
  expect((await api.room.raceNow.mutate()).code).not.toBe(code);
  expect((await api.room.get.query({ code })).nextLeg).toBe(2);
});

test('two sweeps at once take a turn once, and a restart strands no bot', async () => {
  const { batches } = await raceWithBot();
  for (let turn = 0; turn < 5; turn++) await nextTurn(world.server, world.server);
  expect(await batches()).toBe(5);
  await world.restart();
  world.advance(TURN_MS);
  await vi.waitFor(async () => expect(await batches()).toBe(6), patiently);
});

// The embedded database cannot be shared.
test.runIf(process.env.TEST_DATABASE_URL)('nor do two nodes double its actions', async () => {
  const { batches } = await raceWithBot();
  const other = await world.launch();
  for (let turn = 0; turn < 20; turn++) await nextTurn(world.server, other);
  await other.stop();
  expect(await batches()).toBe(20);
});
