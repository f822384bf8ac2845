import { RACE_TIMES, RATES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { upToPlay } from '../../testing/lines';
import { closePage } from '../../testing/pages';
import { useWorld } from '../../testing/world';

const world = useWorld();
const patiently = { timeout: 20_000 };

const ids = (people: readonly { playerId: string }[]) => people.map(({ playerId }) => playerId);

test('three who press rematch in the same instant make one race, with all of them in it', async () => {
  const { players, code, room, deal } = await world.finishedRace(3);
  const answers = await Promise.all(
    players.map(({ api }) => api.room.ready.mutate({ code, ready: true })),
  );
  expect(answers.map((answer) => answer.code)).toEqual([code, code, code]);
  world.advance(RACE_TIMES.countdownMs);
  const next = await room();
  expect([next.race?.number, next.seats.length]).toEqual([2, 3]);
  expect(next.attempt?.columns).not.toEqual(deal.columns);
});

test('so they do with the host gone, once the host’s link has been down for 30 s', async () => {
  const { players, code, host } = await world.finishedRace(4);
  const guests = players.slice(1);
  const witness = guests[0]!;
  world.advance(RACE_TIMES.presenceMs);
  await closePage(host, witness, code);
  await Promise.all(guests.map(({ api }) => api.room.ready.mutate({ code, ready: true })));
  expect(await witness.watch(code)).toMatchObject({ room: { phase: 'finished' } });

  const told = witness.heard('room:changed').length;
  world.advance(RACE_TIMES.presenceMs);
  await vi.waitFor(() => expect(witness.heard('room:changed')).toHaveLength(told + 1), patiently);
  const next = await witness.api.room.get.query({ code });
  expect([next.phase, next.race?.number]).toEqual(['countdown', 2]);
  expect(ids(next.seats)).toEqual(guests.map(({ player }) => player.id));
});

test('a host who has been away for 30 s passes the role on, though nobody asks', async () => {
  const { players, code, host } = await world.lobby(2);
  const heir = players[1]!;
  world.advance(600_000);
  await closePage(host, heir, code);
  world.advance(RACE_TIMES.presenceMs - 1);
  expect(await refusalOf(heir.api.room.start.mutate({ code }))).toBe('403 not-host');

  await heir.watch(code);
  const told = heir.heard('room:changed').length;
  world.advance(1);
  await vi.waitFor(() => expect(heir.heard('room:changed')).toHaveLength(told + 1), patiently);
  expect(await heir.api.room.start.mutate({ code })).toMatchObject({
    hostId: heir.player.id,
    ownerId: host.player.id,
  });
  const back = await host.api.room.passHost.mutate({ code, playerId: host.player.id });
  expect(back.hostId).toBe(host.player.id);
});

test('stepping out passes the role on and keeps the membership', async () => {
  const { players, code, host } = await world.lobby(2);
  const room = await host.api.room.leave.mutate({ code, stayMember: true });
  expect(room).toMatchObject({ role: 'visitor', hostId: players[1]!.player.id, seats: [{}] });
  expect(await host.api.club.mine.query()).toMatchObject([{ code, members: 2 }]);
  expect((await host.api.room.join.mutate({ code })).seats).toHaveLength(2);
});

test('the host can remove a player for the evening, and let them back in', async () => {
  const { players, code, host, room } = await world.race(3);
  const [pest, friend] = [players[1]!, players[2]!];
  const them = { code, playerId: pest.player.id };
  expect(await refusalOf(friend.api.room.remove.mutate(them))).toBe('403 not-host');
  await host.api.room.remove.mutate(them);
  expect(await pest.api.room.get.query({ code })).toMatchObject({
    role: 'removed',
    attempt: { final: true },
  });
  expect(ids((await room()).members)).not.toContain(pest.player.id);
  expect(await refusalOf(pest.api.room.join.mutate({ code }))).toBe('403 removed');
  expect(await refusalOf(pest.api.room.spectate.mutate({ code, spectating: false }))).toBe(
    '403 not-member',
  );
  await host.api.room.readmit.mutate(them);
  expect((await pest.api.room.join.mutate({ code })).role).toBe('member');

  await host.api.room.remove.mutate(them);
  world.advance(RACE_TIMES.eveningMs);
  expect((await pest.api.room.join.mutate({ code })).role).toBe('member');
});

test('a host cannot remove the owner', async () => {
  const { players, code, host: owner } = await world.lobby(2);
  await owner.api.room.passHost.mutate({ code, playerId: players[1]!.player.id });
  const removal = players[1]!.api.room.remove.mutate({ code, playerId: owner.player.id });
  expect(await refusalOf(removal)).toBe('403 cannot-remove');
});

test('reactions reach the room, from members only and from the fixed few', async () => {
  const { players, code, host } = await world.lobby(2);
  const react = (client: Client, reaction: string) => client.emit('room:react', { code, reaction });
  expect(await react(host, 'clap')).toEqual({ ok: true });
  expect(await react(host, 'you are slow')).toMatchObject({ code: 'bad-input' });
  expect(await react(await world.guest(), 'clap')).toMatchObject({ code: 'not-member' });
  await players[1]!.watch(code);
  expect(players[1]!.heard('room:reaction')).toEqual([
    { code, playerId: host.player.id, name: host.player.name, reaction: 'clap' },
  ]);
});

test('a spectator who asks for a digest gets each racer’s latest, and no single reports', async () => {
  const { racers, line, code } = await world.race(2);
  const spectator = world.stranger();
  await spectator.emit('room:watch', { code, digest: true });
  await racers[1]!.client.emit('room:watch', { code, digest: true });
  await racers[0]!.play(upToPlay(line, 9));
  await vi.waitFor(() => {
    expect(spectator.heard('room:digest').at(-1)).toMatchObject([{ left: 26 }]);
    expect(racers[1]!.client.heard('room:progress').at(-1)).toMatchObject({ left: 26 });
  }, patiently);
  expect(spectator.heard('room:progress')).toEqual([]);
});

test('a restart costs no host their role, and then a flood of reactions is refused', async () => {
  const { players, code, host } = await world.lobby(2);
  world.advance(600_000);
  await world.restart({ RATE_LIMIT_SCALE: '1' });
  const first = world.keep(players[1]!.again(world.server.url));
  expect(await first.watch(code)).toMatchObject({ room: { hostId: host.player.id } });

  const flood = await Promise.all(
    Array.from({ length: 20 }, () => first.emit('room:react', { code, reaction: 'fire' })),
  );
  expect(flood.slice(RATES.reactions.count - 1, RATES.reactions.count + 1)).toEqual([
    { ok: true },
    { ok: false, code: 'too-many-reactions' },
  ]);
});
