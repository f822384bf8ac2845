import { readFile } from 'node:fs/promises';

import { LIMITS, type Rate, RACE_TIMES, RATES, REPLAY_LIMITS } from '@under-par/protocol';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

import { RateLimits } from '../platform/http/rate-limits';
import { type Client, refusalOf } from '../testing/client';
import { useWorld } from '../testing/world';

const world = useWorld({ RATE_LIMIT_SCALE: '1', TRUSTED_PROXIES: '127.0.0.1' });

const manual = await readFile(new URL('../../../../docs/limits.md', import.meta.url), 'utf8');
const documented = new Map(
  [...manual.matchAll(/^\| `(\w+)` +\|.*?\| (.*?) +\| (.*?) +\|/gm)].map(
    ([, name, limit, scope]) => [name, { limit: limit!.replaceAll(',', ''), scope }],
  ),
);

function greeting({ socket }: Client) {
  return new Promise<string>((resolve) => {
    socket
      .on('connect', () => resolve('ok'))
      .on('connect_error', ({ message }) => resolve(message));
  });
}

test('the manual has every limit, as the code has it', () => {
  const { shareBodyBytes } = REPLAY_LIMITS;
  const sizes = Object.entries({ ...LIMITS, shareBodyBytes }).map(([name, n]) => [name, `${n}`]);
  const rates = Object.entries(RATES).map(([name, r]) => [name, `${r.count} in ${r.seconds} s`]);
  expect(Object.fromEntries([...documented].map(([name, { limit }]) => [name, limit]))).toEqual(
    Object.fromEntries([...sizes, ...rates]),
  );
});

test('a full challenge turns a newcomer away, and keeps those whom it has', async () => {
  const limit = vi.spyOn(LIMITS, 'playersInChallenge', 'get').mockReturnValue(1 as 300);
  onTestFinished(() => limit.mockRestore());
  const [maker, newcomer] = [await world.guest(), await world.guest()];
  const { id } = await maker.api.challenge.create.mutate({ level: 'easy' });
  const start = ({ api }: Client) => refusalOf(api.challenge.start.mutate({ id }));
  expect(await start(maker)).toBe('not refused');
  expect([await start(newcomer), await start(maker)]).toEqual([
    '409 challenge-full',
    'not refused',
  ]);
});

test('a class of 40 behind one address could have its whole lesson in one window', async () => {
  const use = vi.spyOn(RateLimits.prototype, 'use');
  onTestFinished(() => use.mockRestore());
  const { code, host } = await world.lobby(1);
  const { id } = await host.api.challenge.create.mutate({ level: 'easy', code });
  const pupils = Array.from({ length: 40 }, () => world.stranger());

  for (const [index, pupil] of pupils.entries()) {
    const { api } = pupil;
    // What the home page, the daily round and an invitation ask before there is a guest.
    await Promise.all([
      ...[api.player.me, api.club.mine, api.challenge.mine].map((one) => one.query()),
      ...[api.daily.round, api.daily.leaderboard].map((one) => one.query({})),
      api.challenge.get.query({ id }),
      api.room.get.query({ code }),
    ]);
    await api.player.enter.mutate({});
    await api.player.rename.mutate({ name: `Pupil ${index}` });
    await api.room.join.mutate({ code, wait: true });
    for (const tab of [pupil, world.keep(pupil.again())]) {
      expect(await tab.watch(code)).toMatchObject({ ok: true });
    }
    await api.challenge.start.mutate({ id });
  }
  world.advance(RACE_TIMES.countdownMs);

  for (const [index, pupil] of pupils.entries()) {
    const { api } = pupil;
    await api.challenge.ghosts.query({ id });
    await pupil.play((await api.challenge.get.query({ id })).attempt!, 'dd');
    await pupil.play(await api.daily.start.mutate({ hole: 1 }), 'dd');
    const account = { username: `pupil${index}`, password: 'correct horse' };
    for (const slip of [{ username: 'a pupil' }, { password: 'horse' }]) {
      await expect(api.account.register.mutate({ ...account, ...slip })).rejects.toThrow(/^bad-/);
    }
    await api.account.register.mutate(account);
    const phone = world.stranger();
    await phone.api.account.accept.mutate(await api.account.offer.mutate({}));
    expect(await phone.watch(code)).toMatchObject({ ok: true });
  }

  const counts = new Map<string, number>();
  for (const [rate, key] of use.mock.calls) {
    const count = (counts.get(`${rate} ${key}`) ?? 0) + 1;
    counts.set(`${rate} ${key}`, count);
    expect(count, rate).toBeLessThanOrEqual(RATES[rate].count);
  }
  expect(counts.get('guests 127.0.0.1')).toBe(1 + 40);
}, 180_000);

describe('at a hundredth of the scale', () => {
  const SCALE = 0.01;
  let addresses = 0;
  const newAddress = () => `192.0.2.${++addresses}`;
  const at = (address: string, client: Client) =>
    world.keep(Object.assign(client.again(), { headers: { 'x-forwarded-for': address } }));

  async function guestAt(address: string) {
    const guest = at(newAddress(), world.stranger());
    guest.player = await guest.api.player.enter.mutate({});
    return at(address, guest);
  }

  beforeAll(() => world.restart({ RATE_LIMIT_SCALE: String(SCALE) }));

  const id = '00000000-0000-4000-8000-000000000000';
  const code = 'CCCCCC';
  const call = async (pending: Promise<unknown>) =>
    (await refusalOf(pending)) !== '429 rate-limited';
  const event = async (pending: Promise<unknown>) =>
    !/rate-limited|too-many-reactions/.test(JSON.stringify(await pending));
  const anew = ({ headers }: Client) => Object.assign(world.stranger(), { headers });

  /** Two need a web app, and platform/http/pages.test.ts counts them. reports.test.ts has the third. */
  type ApiRate = Exclude<Rate, 'pages' | 'pictures' | 'reports'>;

  /** One use of each rate, and whether it got past the limit. */
  const USES: Record<ApiRate, (client: Client) => Promise<boolean>> = {
    guests: (client) => call(anew(client).api.player.enter.mutate({})),
    connections: async (client) => (await greeting(anew(client))) !== 'websocket error',
    signIns: ({ api }) => call(api.account.accept.mutate({ code })),
    guesses: ({ api }) => call(api.account.signIn.mutate({ username: 'ann', password: 'guess' })),
    calls: ({ api }) => call(api.player.me.query()),
    events: (client) => event(client.watch(code)),
    rooms: ({ api }) => call(api.room.create.mutate({ level: 'easy' })),
    challenges: ({ api }) => call(api.challenge.post.mutate({ id, code })),
    ghosts: ({ api }) => call(api.challenge.ghosts.query({ id })),
    reactions: (client) => event(client.emit('room:react', { code, reaction: 'clap' })),
    renames: ({ api }) => call(api.player.rename.mutate({ name: 'Wren' })),
    copies: ({ api }) => call(api.account.offer.mutate({})),
    shares: ({ api }) =>
      call(api.replay.share.mutate({ mode: 'wrap', number: 1, actions: 'd', times: [0] })),
    tournaments: ({ api }) => call(api.tournament.results.query({ id: 'CCCCCCCC' })),
    queue: ({ api }) => call(api.queue.warmUp.mutate({})),
    puzzles: ({ api }) => call(api.puzzle.next.mutate({})),
    batches: ({ api }) => call(api.puzzle.batch.mutate({})),
    reportsOfAddress: async ({ headers }) => {
      const { api } = await guestAt(headers['x-forwarded-for']!);
      return call(api.report.create.mutate({ playerId: id, reason: 'other' }));
    },
    soloSyncs: ({ api, player }) => call(api.solo.history.query({ playerId: player.id })),
  };

  test.each(Object.keys(USES) as ApiRate[])('%s are counted as the manual says', async (rate) => {
    const address = newAddress();
    const [client, neighbour] = [await guestAt(address), await guestAt(address)];
    const count = Math.ceil(RATES[rate].count * SCALE);
    const verdicts = await Promise.all(Array.from({ length: count + 1 }, () => USES[rate](client)));
    expect(verdicts.filter(Boolean)).toHaveLength(count);
    expect(await USES[rate](neighbour)).toBe(documented.get(rate)?.scope === 'player');
    expect(await USES[rate](await guestAt(newAddress()))).toBe(true);
  });

  test('a refusal says how long to wait', async () => {
    const { url, cookie } = await guestAt(newAddress());
    const ask = () => fetch(`${url}/api/trpc/account.export`, { headers: { cookie } });
    expect((await ask()).status).toBe(200);
    const refused = await ask();
    const seconds = Number(refused.headers.get('retry-after'));
    expect(seconds).toBeGreaterThan(RATES.copies.seconds / 2);
    expect(await refused.json()).toMatchObject({
      error: {
        message: `too many copies; try again in ${seconds} s`,
        data: { retryAfterSeconds: seconds },
      },
    });
  });

  test('open sockets are counted for each player and each address, until they close', async () => {
    const player = await guestAt(newAddress());
    expect(await greeting(player)).toBe('ok');
    expect(await greeting(at(newAddress(), player))).toBe('too-many-sockets');
    player.close();
    await expect.poll(() => greeting(at(newAddress(), player))).toBe('ok');

    const address = newAddress();
    const crowd = Array.from({ length: LIMITS.socketsOfAddress * SCALE + 1 }, () =>
      greeting(at(address, world.stranger())),
    );
    expect((await Promise.all(crowd)).filter((one) => one !== 'ok')).toEqual(['too-many-sockets']);
  });
});
