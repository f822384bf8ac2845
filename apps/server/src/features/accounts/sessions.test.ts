import { expect, test } from 'vitest';

import { useWorld } from '../../testing/world';

const world = useWorld();
const DAY_MS = 24 * 3_600_000;

/** A guest whose session has so many days left, and what `player.me` then answers them. */
async function askWith(daysLeft: number, changeCookie = (cookie: string) => cookie) {
  const { cookie, player } = await world.guest();
  const { db, url } = world.server;
  const where = { user: { player: { id: player.id } } };
  const data = { expiresAt: new Date(Date.now() + daysLeft * DAY_MS) };
  await db.session.updateMany({ where, data });
  const headers = { cookie: changeCookie(cookie) };
  const response = await fetch(`${url}/api/trpc/player.me`, { headers });
  const { result } = (await response.json()) as { result: { data: { id: string } | null } };
  const { expiresAt } = await db.session.findFirstOrThrow({ where });
  return {
    isKnown: result.data?.id === player.id,
    setsCookie: response.headers.has('set-cookie'),
    daysLeft: Math.round((expiresAt.getTime() - Date.now()) / DAY_MS),
  };
}

test('a session is renewed once it is a day old, with its cookie', async () => {
  expect(await askWith(399.1)).toEqual({ isKnown: true, setsCookie: false, daysLeft: 399 });
  expect(await askWith(398.9)).toEqual({ isKnown: true, setsCookie: true, daysLeft: 400 });
});

test('a session that has expired is nobody’s', async () => {
  expect(await askWith(-1)).toEqual({ isKnown: false, setsCookie: false, daysLeft: -1 });
});

test('a cookie is found among others', async () => {
  expect((await askWith(400, (cookie) => `a=%zz; ${cookie}; b`)).isKnown).toBe(true);
});

test.each([
  ['no signature', (cookie: string) => cookie.replace(/\.[^.]*$/, '')],
  ['a wrong signature', (cookie: string) => cookie.replace(/\.[^.]*$/, `.${'A'.repeat(43)}%3D`)],
])('a true token with %s is nobody’s', async (_name, change) => {
  expect((await askWith(400, change)).isKnown).toBe(false);
});
