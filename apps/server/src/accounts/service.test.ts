import { afterEach, beforeEach, describe, expect, test } from 'vitest';

import { type Client, refusalOf } from '../testing/client';
import { MINUTE, useHoles } from '../testing/holes';
import { cardsIn } from '../testing/lines';
import { useWorld } from '../testing/world';

const world = useWorld();
const { tee, score, next, wrongTallies } = useHoles(world);
const password = 'correct horse';
let accounts = 0;

async function register(client: Client) {
  const credentials = { username: `golfer.${++accounts}`, password };
  return { credentials, ...(await client.api.account.register.mutate(credentials)) };
}

/** Opens a client's socket. What it gives resolves when the server has closed it. */
async function online({ socket }: Client) {
  await new Promise<void>((resolve) => socket.once('connect', resolve));
  return { closed: new Promise((resolve) => socket.once('disconnect', resolve)) };
}

const idOf = async ({ api }: Client) => (await api.player.me.query())?.id;

beforeEach(() => next('day'));
afterEach(async () => expect(await wrongTallies()).toEqual([]));

test('a guest becomes an account with all their history, and finds it elsewhere', async () => {
  const guest = await world.guest();
  await score(guest, 1, 33);
  const { credentials } = await register(guest);
  const { username } = credentials;
  expect(await guest.api.player.me.query()).toEqual({ ...guest.player, username });

  const { api } = world.stranger();
  const signIn = (input: typeof credentials) => refusalOf(api.account.signIn.mutate(input));
  expect(await signIn({ username, password: 'wrong horse' })).toBe('401 wrong-password');
  expect(await signIn({ username: 'n\0body', password })).toBe('401 wrong-password');
  expect(await signIn({ username: ` ${username.toUpperCase()}`, password })).toBe('not refused');
  expect((await api.daily.leaderboard.query({})).me).toMatchObject({
    playerId: guest.player.id,
    score: 33,
  });
  expect(
    JSON.stringify(await api.player.profile.query({ playerId: guest.player.id })),
  ).not.toContain(username);
});

test('a refused registration names its cause, and leaves a guest who can try again', async () => {
  const [first, second] = [await world.guest(), await world.guest()];
  const { username } = (await register(first)).credentials;
  const attempt = ({ api }: Client, name: string, secret = password) =>
    refusalOf(api.account.register.mutate({ username: name, password: secret }));
  expect(await attempt(second, 'no')).toBe('400 bad-username');
  expect(await attempt(second, 'zoé')).toBe('400 bad-username');
  expect(await attempt(second, 'zoe', 'short')).toBe('400 bad-password');
  expect(await attempt(second, username.toUpperCase())).toBe('409 username-taken');
  expect(await attempt(first, 'another')).toBe('409 has-account');
  expect(await attempt(second, 'zoe')).toBe('not refused');
});

test('a recovery code works once, and signs every other browser out', async () => {
  const old = await world.guest();
  const { credentials, recoveryCode } = await register(old);
  const { closed } = await online(old);
  const { api } = world.stranger();
  const input = {
    ...credentials,
    password: 'a new horse',
    recoveryCode: recoveryCode.toLowerCase(),
  };

  expect(await refusalOf(api.account.recover.mutate({ ...input, recoveryCode: '' }))).toBe(
    '401 wrong-recovery-code',
  );
  const recovered = await api.account.recover.mutate(input);
  expect(recovered.player.id).toBe(old.player.id);
  expect(recovered.recoveryCode).not.toBe(recoveryCode);
  await closed;
  expect(await idOf(old)).toBeUndefined();
  expect(await refusalOf(api.account.recover.mutate(input))).toBe('401 wrong-recovery-code');
  expect(await refusalOf(old.api.account.signIn.mutate(credentials))).toBe('401 wrong-password');

  const change = (current: string) =>
    refusalOf(api.account.changePassword.mutate({ password: current, newPassword: password }));
  expect(await change(password)).toBe('401 wrong-password');
  expect(await change(input.password)).toBe('not refused');
  expect((await api.player.me.query())?.id).toBe(old.player.id);
  expect(await refusalOf(old.api.account.signIn.mutate(credentials))).toBe('not refused');
});

test("signing out closes that browser's sockets, and no other's", async () => {
  const [laptop, phone] = [await world.guest(), world.stranger()];
  await phone.api.account.signIn.mutate((await register(laptop)).credentials);
  const tab = world.keep(laptop.again());
  const { closed } = await online(tab);
  const { attempt } = await tee(phone, 1);
  await online(phone);

  await laptop.api.account.signOut.mutate({});
  await closed;
  expect(await idOf(tab)).toBeUndefined();
  expect(await phone.act(attempt, 'd')).toMatchObject({ ok: true });
});

test("signing in carries a guest's holes along, and the earlier start counts", async () => {
  const [account, guest, rival] = [await world.guest(), await world.guest(), await world.guest()];
  const { credentials } = await register(account);
  await score(guest, 3, 32);
  await next('day');
  await score(guest, 1, 34);
  await score(account, 2, 33);
  const open = await tee(account, 5);
  world.advance(MINUTE);
  await score(account, 1, 'perfect');
  const later = await score(guest, 2, 30);
  await score(guest, 4, 31);
  await score(guest, 5, 34);
  await score(rival, 2, 32);

  await guest.api.account.signIn.mutate(credentials);
  const { daily, player } = guest.api;
  const { rows, players } = await daily.leaderboard.query({});
  expect(players).toBe(2);
  expect(rows[0]).toMatchObject({ playerId: account.player.id, score: 34 + 33 + 31 });
  expect((await rival.api.daily.leaderboard.query({ hole: 2 })).me).toMatchObject({
    place: 1,
    of: 2,
  });
  expect((await daily.leaderboard.query({ kind: 'perfects' })).me).toBeNull();
  expect((await daily.start.mutate({ hole: 5 })).id).toBe(open.attempt.id);
  expect(await refusalOf(daily.practice.query({ hole: 5 }))).toBe('403 hole-closed');
  expect(await guest.api.replay.get.query({ id: later.attempt.id })).toMatchObject({ score: 30 });
  expect(await player.profile.query({ playerId: guest.player.id })).toMatchObject({
    id: account.player.id,
    streak: { current: 2 },
    rounds: [{ card: [{ score: 34 }, { score: 33 }, null, { score: 31 }, null] }, {}],
  });
});

describe('a "continue elsewhere" code', () => {
  test('carries a guest and their statistics across, once', async () => {
    const [chatApp, safari] = [await world.guest(), await world.guest()];
    await score(chatApp, 1, 34);
    await score(safari, 2, 33);
    const statistics = '{"won":"\0"}';
    const { code } = await chatApp.api.account.offer.mutate({ statistics });

    const accepted = await safari.api.account.accept.mutate({ code: ` ${code.toLowerCase()}` });
    expect(accepted).toEqual({ player: chatApp.player, statistics });
    expect((await safari.api.daily.leaderboard.query({})).me).toMatchObject({ holes: 2, of: 1 });
    expect(await refusalOf(world.stranger().api.account.accept.mutate({ code }))).toBe(
      '404 unknown-code',
    );
    await chatApp.api.account.signOut.mutate({});
    expect(await idOf(safari)).toBe(chatApp.player.id);
  });

  test('lasts ten minutes, and is not spent on a browser that is signed in', async () => {
    const [guest, account] = [await world.guest(), await world.guest()];
    await register(account);
    const { code, expiresInMs } = await guest.api.account.offer.mutate({});
    expect(expiresInMs).toBe(10 * MINUTE);
    expect(await refusalOf(account.api.account.accept.mutate({ code }))).toBe('409 has-account');
    world.advance(expiresInMs);
    expect(await refusalOf(world.stranger().api.account.accept.mutate({ code }))).toBe(
      '404 unknown-code',
    );
  });
});

test('an export has every attempt, and no secret or card still in play', async () => {
  const guest = await world.guest();
  const { credentials } = await register(guest);
  const done = await score(guest, 1, 'perfect');
  world.advance(1);
  const { attempt } = await tee(guest, 2);
  world.advance(1500);
  await guest.play(attempt, 'd');

  const { player, attempts, ...rest } = await guest.api.account.export.query({});
  expect(player).toMatchObject({ ...guest.player, username: credentials.username });
  expect(attempts).toMatchObject([
    { id: done.attempt.id, score: done.perfect, line: done.line },
    { id: attempt.id, board: null, log: [[1500, 'd']] },
  ]);
  expect(cardsIn(attempts[0]!.board!).size).toBe(52);
  expect(JSON.stringify([player, rest])).not.toMatch(/hash|token|password/i);
});

test('boards and replays follow a rename, and then a deletion', async () => {
  const [leaver, stayer] = [await world.guest(), await world.guest()];
  const { credentials } = await register(leaver);
  const { attempt } = await score(leaver, 1, 'perfect');
  await score(stayer, 1, 34);
  const names = async () =>
    (await stayer.api.daily.leaderboard.query({ hole: 1 })).rows.map(({ name, place }) => [
      place,
      name,
    ]);
  await leaver.api.player.rename.mutate({ name: 'مريم' });
  expect(await names()).toEqual([
    [1, 'مريم'],
    [2, stayer.player.name],
  ]);

  expect(await refusalOf(leaver.api.account.delete.mutate({}))).toBe('401 wrong-password');
  await leaver.api.account.delete.mutate({ password });
  expect(await names()).toEqual([[1, stayer.player.name]]);
  expect(await refusalOf(stayer.api.replay.get.query({ id: attempt.id }))).toBe(
    '404 unknown-replay',
  );
  expect(await refusalOf(stayer.api.player.profile.query({ playerId: leaver.player.id }))).toBe(
    '404 unknown-player',
  );
  expect(await refusalOf(leaver.api.account.signIn.mutate(credentials))).toBe('401 wrong-password');
  expect(await world.server.db.standing.count({ where: { playerId: leaver.player.id } })).toBe(0);
});

test('guesses at one username are limited, whoever the guesser claims to be', async () => {
  await world.restart({ RATE_LIMIT_SCALE: '0.2' });
  const guess = async (username: string) =>
    refusalOf((await world.guest()).api.account.signIn.mutate({ username, password }));
  expect([
    await guess('anna'),
    await guess('Anna'),
    await guess('ANNA'),
    await guess('bert'),
  ]).toEqual([
    '401 wrong-password',
    '401 wrong-password',
    '429 rate-limited',
    '401 wrong-password',
  ]);
});
