import { ok, refuse, type Result } from '@under-par/engine';
import type { Credentials, RecoverInput, SelfView } from '@under-par/protocol';

import { after } from '../clock';
import type { Environment } from '../environment';
import type { Auth, Pass } from '../players/auth';
import type { Caller } from '../players/service';
import { bareCode, isPassword, makeCode, parseUsername } from './credentials';
import type { Histories } from './histories';
import {
  type Account,
  findAccount,
  findSelf,
  isDuplicate,
  replaceSecrets,
  saveHandover,
  type Secrets,
  takeHandover,
  upgradeUser,
} from './store';

/** What a caller is told, and the cookies that go with it. */
export interface Welcome<Told> {
  readonly told: Told;
  readonly cookies: readonly string[];
}

interface Arrived {
  readonly player: SelfView;
}

interface Recoverable {
  /** Told once, and good for one use. */
  readonly recoveryCode: string;
}

/** The browser that a request comes from. */
export interface Browser {
  readonly caller: Caller | undefined;
  readonly cookie: string | undefined;
}

const RECOVERY_CODE_GROUPS = 5;
const HANDOVER_CODE_GROUPS = 2;
const HANDOVER_MS = 10 * 60_000;

/** The ways in which a browser comes to be a player, or stops being one. */
export class Accounts {
  constructor(
    private readonly env: Environment,
    private readonly auth: Auth,
    private readonly histories: Histories,
  ) {}

  /** Turns a guest into an account. Their id, cookie and history stay as they are. */
  async register(
    caller: Caller,
    credentials: Credentials,
  ): Promise<
    Result<Recoverable, 'bad-username' | 'bad-password' | 'username-taken' | 'has-account'>
  > {
    const { db, clock } = this.env;
    const username = parseUsername(credentials.username);
    if (username === undefined) return refuse('bad-username');
    if (!isPassword(credentials.password)) return refuse('bad-password');
    const { recoveryCode, ...secrets } = await this.#newSecrets(credentials.password);
    try {
      const upgraded = await db.$transaction((tx) =>
        upgradeUser(tx, caller.userId, { username, ...secrets }, clock.now()),
      );
      return upgraded ? ok({ recoveryCode }) : refuse('has-account');
    } catch (error) {
      if (isDuplicate(error)) return refuse('username-taken');
      throw error;
    }
  }

  async signIn(
    browser: Browser,
    { username, password }: Credentials,
  ): Promise<Result<Welcome<Arrived>, 'wrong-password'>> {
    const pass = await this.auth.signIn(username.trim(), password);
    return pass ? ok(await this.#arrive(browser, pass, {})) : refuse('wrong-password');
  }

  /** Sets a new password, signs every other browser out, and gives the next recovery code. */
  async recover(
    browser: Browser,
    { username, recoveryCode, password }: RecoverInput,
  ): Promise<Result<Welcome<Arrived & Recoverable>, 'bad-password' | 'wrong-recovery-code'>> {
    if (!isPassword(password)) return refuse('bad-password');
    const account = await this.#account(username);
    const right = await this.auth.verify(account?.recoveryHash, bareCode(recoveryCode));
    const welcome = account && right ? await this.#reset(browser, account, password) : undefined;
    return welcome ? ok(welcome) : refuse('wrong-recovery-code');
  }

  /** The same, for someone who knows their password. */
  async changePassword(
    browser: Browser & { caller: Caller },
    { password, newPassword }: { password: string; newPassword: string },
  ): Promise<
    Result<Welcome<Arrived & Recoverable>, 'no-account' | 'bad-password' | 'wrong-password'>
  > {
    const account = await this.#account(browser.caller.player.username);
    if (!account) return refuse('no-account');
    if (!isPassword(newPassword)) return refuse('bad-password');
    const right = await this.auth.verify(account.passwordHash, password);
    const welcome = right ? await this.#reset(browser, account, newPassword) : undefined;
    return welcome ? ok(welcome) : refuse('wrong-password');
  }

  /** Gives the cookies that make the browser forget its session. */
  async signOut({ caller, cookie }: Browser): Promise<readonly string[]> {
    const cookies = await this.auth.signOut(cookie);
    if (caller) this.env.announcer.dismiss({ sessionId: caller.sessionId });
    return cookies;
  }

  /** Makes a code that lets another browser continue as this player. */
  async offer(
    playerId: string,
    statistics?: string,
  ): Promise<{ code: string; expiresInMs: number }> {
    const { db, clock, random } = this.env;
    const code = makeCode(HANDOVER_CODE_GROUPS, random);
    const expiresAt = after(clock.now(), HANDOVER_MS);
    // As JSON, any text can be stored, a zero byte too.
    const stored = statistics === undefined ? null : JSON.stringify(statistics);
    await saveHandover(db, { playerId, code: bareCode(code), statistics: stored, expiresAt });
    return { code, expiresInMs: HANDOVER_MS };
  }

  async accept(
    browser: Browser,
    code: string,
  ): Promise<
    Result<Welcome<Arrived & { statistics: string | null }>, 'unknown-code' | 'has-account'>
  > {
    const { db, clock } = this.env;
    if (browser.caller?.player.username) return refuse('has-account');
    const handover = await takeHandover(db, bareCode(code), clock.now());
    if (!handover) return refuse('unknown-code');
    // A browser that is this player already has had these statistics, and would count them twice.
    const stored = handover.userId === browser.caller?.userId ? null : handover.statistics;
    const statistics = stored === null ? null : (JSON.parse(stored) as string);
    return ok(await this.#arrive(browser, await this.auth.admit(handover.userId), { statistics }));
  }

  /** Deletes a player. An account must give its password. Gives cookies as `signOut` does. */
  async delete(
    browser: Browser & { caller: Caller },
    password = '',
  ): Promise<Result<readonly string[], 'wrong-password'>> {
    const { player } = browser.caller;
    const account = await this.#account(player.username);
    if (account && !(await this.auth.verify(account.passwordHash, password)))
      return refuse('wrong-password');
    await this.histories.erase(player.id);
    return ok(await this.signOut(browser));
  }

  async #account(text: string | null): Promise<Account | undefined> {
    const username = parseUsername(text ?? '');
    return username === undefined ? undefined : findAccount(this.env.db, username);
  }

  async #newSecrets(password: string): Promise<Secrets & Recoverable> {
    const recoveryCode = makeCode(RECOVERY_CODE_GROUPS, this.env.random);
    const passwordHash = await this.auth.hash(password);
    return {
      recoveryCode,
      passwordHash,
      recoveryHash: await this.auth.hash(bareCode(recoveryCode)),
    };
  }

  async #reset(
    browser: Browser,
    account: Account,
    password: string,
  ): Promise<Welcome<Arrived & Recoverable> | undefined> {
    const { db, announcer } = this.env;
    const { recoveryCode, ...secrets } = await this.#newSecrets(password);
    if (!(await db.$transaction((tx) => replaceSecrets(tx, account, secrets)))) return undefined;
    announcer.dismiss({ playerId: account.playerId });
    return this.#arrive(browser, await this.auth.admit(account.userId), { recoveryCode });
  }

  /** Whoever the browser was before gives way: a guest is merged, and a session ends. */
  async #arrive<Told>(
    browser: Browser,
    { userId, cookies }: Pass,
    told: Told,
  ): Promise<Welcome<Arrived & Told>> {
    const { caller } = browser;
    const player = await findSelf(this.env.db, userId);
    if (caller?.player.username === null && caller.userId !== userId) {
      await this.histories.merge(caller.player.id, player.id);
    }
    if (caller) await this.signOut(browser);
    return { told: { ...told, player }, cookies };
  }
}
