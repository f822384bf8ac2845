import { useWorld } from '@under-par/server/testing/world';
import { afterEach, expect, test, vi } from 'vitest';

const world = useWorld();
const realFetch = fetch;
const password = 'correct horse';
const agree = () => Promise.resolve(true);
let accounts = 0;

/** A freshly loaded page, with its own cookie jar and a link that can lose answers. */
async function openTab() {
  const browser = {
    cookie: '',
    keepsCookies: true,
    /** The next call of this name reaches the server, and its answer is lost. */
    loses: '',
    /** Whether losing it takes the link down. */
    thenFails: false,
    isDown: false,
  };
  vi.stubGlobal('navigator', { cookieEnabled: true });
  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    if (!url.startsWith('/')) return realFetch(url, init);
    if (browser.isDown) throw new TypeError('Failed to fetch');
    const headers = new Headers(init.headers);
    headers.set('cookie', browser.cookie);
    const response = await realFetch(world.server.url + url, { ...init, headers, signal: null });
    if (url.endsWith(`/${browser.loses}`)) {
      Object.assign(browser, { loses: '', isDown: browser.thenFails });
      throw new TypeError('Failed to fetch');
    }
    const cookie = response.headers.getSetCookie()[0]?.split(';')[0];
    if (cookie && browser.keepsCookies) browser.cookie = cookie;
    return response;
  });
  vi.resetModules();
  return {
    browser,
    ...(await import('@/features/players/player')),
    ...(await import('./account')),
  };
}

async function accountElsewhere() {
  const phone = await world.guest();
  const credentials = { username: `golfer.${++accounts}`, password };
  return { phone, credentials, ...(await phone.api.account.register.mutate(credentials)) };
}

/** Recovers with a code that a tab was given, and fails if the server refuses it. */
async function recoverWith(username: string, issued: unknown) {
  const { recoveryCode } = (issued as { value: { recoveryCode: string } }).value;
  await world.stranger().api.account.recover.mutate({ username, recoveryCode, password });
}

afterEach(() => vi.unstubAllGlobals());

test('a sign-up whose answer is lost still ends with a recovery code', async () => {
  const { browser, register } = await openTab();
  browser.loses = 'account.register';
  const issued = await register({ username: 'Unheard', password });
  expect(issued.ok).toBe(true);
  await recoverWith('unheard', issued);
});

test('so does a change of password, and the browser stays signed in', async () => {
  const { credentials } = await accountElsewhere();
  const { browser, signIn, changePassword, refreshPlayer } = await openTab();
  await signIn(credentials, agree);
  browser.loses = 'account.changePassword';
  const issued = await changePassword(credentials, 'a new horse');
  expect(await refreshPlayer()).toMatchObject({ value: { username: credentials.username } });
  await recoverWith(credentials.username, issued);
});

test('a recovery that went through unheard is in doubt, and a second try completes it', async () => {
  const { credentials, recoveryCode } = await accountElsewhere();
  const { browser, recover, passwordInDoubt } = await openTab();
  const input = { ...credentials, recoveryCode, password: 'a new horse' };
  Object.assign(browser, { loses: 'account.recover', thenFails: true });
  expect(await recover(input, agree)).toMatchObject({ code: 'unreachable' });
  expect(passwordInDoubt.get()).toBe(true);

  browser.isDown = false;
  const issued = await recover(input, agree);
  expect(passwordInDoubt.get()).toBe(false);
  await recoverWith(credentials.username, issued);
});

test('a wrong recovery code is wrong, even beside the right password', async () => {
  const { credentials } = await accountElsewhere();
  const { recover } = await openTab();
  expect(await recover({ ...credentials, recoveryCode: 'AAAA' }, agree)).toMatchObject({
    code: 'wrong-recovery-code',
  });
});

test('a deletion whose answer is lost is known to be done', async () => {
  const { browser, enter, erase, player } = await openTab();
  await enter();
  browser.loses = 'account.delete';
  expect([(await erase(undefined)).ok, player.get()]).toEqual([true, null]);
});

test('blocked cookies are named as that, and a new recovery code is still shown', async () => {
  const { credentials, recoveryCode } = await accountElsewhere();
  const { browser, enter, signIn, register, recover, player, noPlayerReason } = await openTab();
  browser.keepsCookies = false;
  for (const call of [enter, () => register(credentials), () => signIn(credentials, agree)]) {
    expect(await call()).toMatchObject({ code: 'cookies-blocked' });
  }
  const issued = await recover({ ...credentials, recoveryCode }, agree);
  expect([player.get(), noPlayerReason.get()]).toEqual([null, 'cookies-blocked']);
  await recoverWith(credentials.username, issued);
});

test('a tab follows a rename from elsewhere, and is told of a sign-out before it is a guest', async () => {
  const { phone, credentials } = await accountElsewhere();
  const { signIn, refreshPlayer, offerCode, enter, player, noPlayerReason } = await openTab();
  await signIn(credentials, agree);
  await phone.api.player.rename.mutate({ name: 'Wren' });
  await refreshPlayer();
  expect(player.get()?.name).toBe('Wren');

  await phone.api.account.changePassword.mutate({ password, newPassword: password });
  expect(await offerCode()).toMatchObject({ code: 'no-player' });
  expect([player.get(), noPlayerReason.get()]).toEqual([null, 'no-player']);
  expect(await enter()).toMatchObject({ value: { username: null } });
  expect(noPlayerReason.get()).toBeUndefined();
});
