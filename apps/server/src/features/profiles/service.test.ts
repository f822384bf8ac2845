import { expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { useWorld } from '../../testing/world';

const world = useWorld();

async function guestCookie() {
  const response = await fetch(`${world.server.url}/api/trpc/player.enter`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  return response.headers.getSetCookie().join();
}

test('entering makes one guest, with a friendly name', async () => {
  const { api } = world.stranger();
  expect(await api.player.me.query()).toBeNull();
  const player = await api.player.enter.mutate({});
  expect(player).toEqual({
    id: expect.any(String),
    banned: false,
    moderator: false,
    name: expect.stringMatching(/^\w+ \w+$/),
    username: null,
  });
  expect(await api.player.enter.mutate({})).toEqual(player);
  expect(await api.player.me.query()).toEqual(player);
});

test('a cookie that was tampered with is a stranger', async () => {
  const guest = await world.guest();
  guest.cookie = guest.cookie.replace('=', '=x');
  expect(await guest.api.player.me.query()).toBeNull();
  expect((await guest.api.player.enter.mutate({})).id).not.toBe(guest.player.id);
});

test('a new name is kept as text, and reaches the room', async () => {
  const { host, code, room } = await world.lobby(1);
  const name = '<b>Zoé</b> "李"; --';
  // The host's arrival is news too, which a read brings out and a round trip delivers.
  await room();
  await host.watch(code);
  const earlier = host.heard('room:changed').length;
  expect(await host.api.player.rename.mutate({ name: ` ${name} ` })).toMatchObject({ name });
  await host.watch(code);
  expect(host.heard('room:changed').length).toBeGreaterThan(earlier);
  expect((await room()).seats[0]?.name).toBe(name);
});

test('a bad name is refused with the reason, and the old one stays', async () => {
  const { api, player } = await world.guest();
  const names = [' ', 'x'.repeat(25), 'a\u202Eb'];
  const calls = names.map((name) => refusalOf(api.player.rename.mutate({ name })));
  expect(await Promise.all(calls)).toEqual([
    '400 name-blank',
    '400 name-too-long',
    '400 name-hidden-characters',
  ]);
  expect(await api.player.me.query()).toEqual(player);
});

test('the cookie is HttpOnly and SameSite, and Secure only behind HTTPS', async () => {
  const plain = await guestCookie();
  expect(plain).toMatch(/HttpOnly; SameSite=Lax/);
  expect(plain).not.toMatch(/secure/i);
  await world.restart({ PUBLIC_URL: 'https://golf.example' });
  expect(await guestCookie()).toMatch(/; Secure/);
});

test('a name that only looks like one that was hidden is refused too', async () => {
  const { api, player } = await world.guest();
  await world.server.db.player.update({ where: { id: player.id }, data: { hiddenName: 'Willow' } });
  expect(await refusalOf(api.player.rename.mutate({ name: 'WiIlow' }))).toBe(
    '400 name-not-allowed',
  );
});
