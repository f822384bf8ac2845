import { afterEach, beforeEach, describe, expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { MINUTE, useHoles } from '../../testing/holes';
import { cardsIn } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { tee, score, next, wrongRankCounts } = useHoles(world);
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
afterEach(async () => expect(await wrongRankCounts()).toEqual([]));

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

describe('a "continue elsewhere" code is ended by', () => {
  type Owner = Awaited<ReturnType<typeof register>> & { client: Client };
  const WAYS: Record<string, (owner: Owner) => Promise<unknown>> = {
    'signing out': ({ client }) => client.api.account.signOut.mutate({}),
    'signing in as another': async ({ client }) =>
      client.api.account.signIn.mutate((await register(await world.guest())).credentials),
    recovering: ({ credentials, recoveryCode }) =>
      world.stranger().api.account.recover.mutate({ ...credentials, recoveryCode }),
    'changing the password': ({ client }) =>
      client.api.account.changePassword.mutate({ password, newPassword: 'a new horse' }),
    'renewing the recovery code': ({ client }) =>
      client.api.account.renewRecoveryCode.mutate({ password }),
  };
  const accept = (code: string) => refusalOf(world.stranger().api.account.accept.mutate({ code }));

  test.each(Object.entries(WAYS))('%s', async (_name, end) => {
    const client = await world.guest();
    const account = await register(client);
    const { code } = await client.api.account.offer.mutate({});
    await end({ ...account, client });
    expect(await accept(code)).toBe('404 unknown-code');
  });

  test('signing up, which its maker can see', async () => {
    const guest = await world.guest();
    const { code, expiresAt } = await guest.api.account.offer.mutate({});
    expect((await guest.api.account.codes.query()).offerExpiresAt).toBe(expiresAt);
    await register(guest);
    expect((await guest.api.account.codes.query()).offerExpiresAt).toBeNull();
    expect(await accept(code)).toBe('404 unknown-code');
  });
});

test('a recovery code is unconfirmed until its owner has seen it, and can be renewed', async () => {
  const [laptop, phone] = [await world.guest(), world.stranger()];
  const { account } = laptop.api;
  const isConfirmed = async () => (await account.codes.query()).recoveryConfirmed;
  const { credentials, recoveryCode: lost } = await register(laptop);
  await phone.api.account.signIn.mutate(credentials);
  expect(await isConfirmed()).toBe(false);
  await account.confirmRecoveryCode.mutate({});
  expect(await isConfirmed()).toBe(true);

  expect(await refusalOf(account.renewRecoveryCode.mutate({ password: 'wrong horse' }))).toBe(
    '401 wrong-password',
  );
  const { recoveryCode } = await account.renewRecoveryCode.mutate({ password });
  expect([await isConfirmed(), await idOf(phone)]).toEqual([false, laptop.player.id]);
  await account.confirmRecoveryCode.mutate({});
  const recover = (code: string) =>
    refusalOf(account.recover.mutate({ ...credentials, recoveryCode: code }));
  expect([await recover(lost), await recover(recoveryCode)]).toEqual([
    '401 wrong-recovery-code',
    'not refused',
  ]);
  expect(await isConfirmed()).toBe(false);
});

test('an export has the places at holes, rounds and challenges', async () => {
  const [guest, rival] = [await world.guest(), await world.guest()];
  await score(rival, 1, 30);
  await score(rival, 2, 34);
  const { day } = await score(guest, 1, 33);
  world.advance(1);
  await score(guest, 2, 34);
  const { id } = await guest.api.challenge.create.mutate({ level: 'easy', capSeconds: 10 });
  await guest.api.challenge.start.mutate({ id });
  world.advance(MINUTE);

  const { attempts, ...rest } = await guest.api.account.export.query({});
  expect(attempts.map(({ contest, place }) => `${contest} ${place}`)).toEqual([
    'hole 2',
    'hole 1',
    'challenge 1',
  ]);
  const { standings } = rest as typeof rest & { standings: { board: string }[] };
  expect(standings.filter(({ board }) => [day, `${day}/2`].includes(board))).toMatchObject([
    { score: 67, place: 2, of: 2, tied: false },
    { score: 34, place: 1, of: 2, tied: true },
  ]);
});

test('an export has every attempt, and no secret or card still in play', async () => {
  const guest = await world.guest();
  const { credentials } = await register(guest);
  const done = await score(guest, 1, 'perfect');
  world.advance(1);
  const { attempt } = await tee(guest, 2);
  world.advance(1500);
  await guest.play(attempt, 'd');

  const { attempts, ...rest } = await guest.api.account.export.query({});
  const { id, name } = guest.player;
  expect(rest).toMatchObject({ player: { id, name, username: credentials.username } });
  expect(attempts).toMatchObject([
    { id: done.attempt.id, score: done.perfect, line: done.line },
    { id: attempt.id, board: null, log: [[1500, 'd']] },
  ]);
  expect(cardsIn(JSON.stringify(attempts[0])).size).toBe(52);
  expect(JSON.stringify(rest)).not.toMatch(/hash|token|password/i);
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

test('wrong passwords leave recovery open, and recovery lets the new password in', async () => {
  await world.restart({ RATE_LIMIT_SCALE: '0.2' });
  const { credentials, recoveryCode } = await register(await world.guest());
  const { account } = world.stranger().api;
  const signIn = (secret: string) =>
    refusalOf(account.signIn.mutate({ ...credentials, password: secret }));
  await signIn('wrong horse');
  await signIn('wrong horse');
  expect(await signIn(password)).toBe('429 rate-limited');
  await account.recover.mutate({ ...credentials, recoveryCode, password: 'a new horse' });
  expect(await signIn('a new horse')).toBe('not refused');
});
