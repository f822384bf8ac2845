import { ok, type Random, refuse, type Result } from '@under-par/engine';
import {
  type AcceptInput,
  type CodesView,
  type Credentials,
  LIMITS,
  type RecoverInput,
  ROOM_CODE_ALPHABET,
  type SignInInput,
} from '@under-par/protocol';

import { after } from '../../platform/clock';
import { transaction } from '../../platform/db/transaction';
import type { Environment } from '../environment';
import type { Auth } from './auth';
import type { PlayerLifecycle } from './lifecycle';
import type { Browser, Caller, MergeConflict, Sessions, SignedIn } from './sessions';
import {
  type Account,
  confirmRecovery,
  findAccount,
  findHandover,
  isDuplicate,
  readCodes,
  replaceCodes,
  replaceSecrets,
  saveHandover,
  type Secrets,
  spendHandover,
  upgradeUser,
} from './store';

/** A sign-in may merge a guest, and can be refused so that the player is asked first. */
export type SignInResult<Extra, Code extends string> = Promise<
  Result<SignedIn & Extra, Code> | MergeConflict
>;

interface NewRecoveryCode {
  /** Shown once, and good for one use. */
  readonly recoveryCode: string;
}

const RECOVERY_CODE_GROUPS = 5;
const HANDOVER_CODE_GROUPS = 2;
const HANDOVER_MS = 10 * 60_000;

/** Passwords, recovery codes and hand-over codes: the ways to prove which player one is. */
export class Accounts {
  constructor(
    private readonly env: Environment,
    private readonly auth: Auth,
    private readonly sessions: Sessions,
    private readonly lifecycle: PlayerLifecycle,
  ) {}

  /** Turns a guest into an account. Their id, cookie and history stay as they are. */
  async register(
    caller: Caller,
    credentials: Credentials,
  ): Promise<
    Result<NewRecoveryCode, 'bad-username' | 'bad-password' | 'username-taken' | 'has-account'>
  > {
    const { db, clock } = this.env;
    const username = parseUsername(credentials.username);
    if (username === undefined) return refuse('bad-username');
    if (!isPassword(credentials.password)) return refuse('bad-password');
    const { recoveryCode, ...secrets } = await this.#newSecrets(credentials.password);
    try {
      const upgraded = await transaction(db, (tx) =>
        upgradeUser(tx, caller.userId, { username, ...secrets }, clock.now()),
      );
      return upgraded ? ok({ recoveryCode }) : refuse('has-account');
    } catch (error) {
      if (isDuplicate(error)) return refuse('username-taken');
      throw error;
    }
  }

  async signIn(browser: Browser, input: SignInInput): SignInResult<unknown, 'wrong-password'> {
    const account = await this.#account(input.username);
    const right = await this.auth.verify(account?.passwordHash, input.password);
    if (!account || !right) return refuse('wrong-password');
    const conflict =
      input.askFirst && (await this.sessions.findConflict(browser, account.playerId));
    if (conflict) return conflict;
    return ok(await this.sessions.signIn(browser, account.userId));
  }

  /** Sets a new password, signs every other browser out, and gives the next recovery code. */
  async recover(
    browser: Browser,
    { username, recoveryCode, password, askFirst }: RecoverInput,
  ): SignInResult<NewRecoveryCode, 'bad-password' | 'wrong-recovery-code'> {
    if (!isPassword(password)) return refuse('bad-password');
    const account = await this.#account(username);
    const right = await this.auth.verify(account?.recoveryHash, bareCode(recoveryCode));
    if (!account || !right) return refuse('wrong-recovery-code');
    const conflict = askFirst && (await this.sessions.findConflict(browser, account.playerId));
    if (conflict) return conflict;
    const signedIn = await this.#reset(browser, account, password);
    return signedIn ? ok(signedIn) : refuse('wrong-recovery-code');
  }

  /** The same, for someone who knows their password. */
  async changePassword(
    browser: Browser & { caller: Caller },
    { password, newPassword }: { password: string; newPassword: string },
  ): Promise<Result<SignedIn & NewRecoveryCode, 'no-account' | 'bad-password' | 'wrong-password'>> {
    const account = await this.#account(browser.caller.player.username);
    if (!account) return refuse('no-account');
    if (!isPassword(newPassword)) return refuse('bad-password');
    const right = await this.auth.verify(account.passwordHash, password);
    const signedIn = right ? await this.#reset(browser, account, newPassword) : undefined;
    return signedIn ? ok(signedIn) : refuse('wrong-password');
  }

  /** Replaces the recovery code, for someone who has lost it or never got it. */
  async renewRecoveryCode(
    { player }: Caller,
    password: string,
  ): Promise<Result<NewRecoveryCode, 'no-account' | 'wrong-password'>> {
    const account = await this.#account(player.username);
    if (!account) return refuse('no-account');
    if (!(await this.auth.verify(account.passwordHash, password))) return refuse('wrong-password');
    const { recoveryCode, recoveryHash } = await this.#newRecoveryCode();
    const replaced = await transaction(this.env.db, (tx) =>
      replaceCodes(tx, account, recoveryHash),
    );
    return replaced ? ok({ recoveryCode }) : refuse('wrong-password');
  }

  /** Notes that the latest recovery code has reached its owner. An answer can be lost. */
  confirmRecoveryCode({ userId }: Caller): Promise<void> {
    return confirmRecovery(this.env.db, userId);
  }

  codes(playerId: string): Promise<CodesView> {
    return readCodes(this.env.db, playerId, this.env.clock.now());
  }

  /** Makes a code that lets another browser continue as this player. */
  async offer(
    playerId: string,
    statistics?: string,
  ): Promise<{ code: string; expiresInMs: number; expiresAt: string }> {
    const { db, clock, random } = this.env;
    const code = makeCode(HANDOVER_CODE_GROUPS, random);
    const expiresAt = after(clock.now(), HANDOVER_MS);
    // As JSON, any text can be stored, a zero byte too.
    const stored = statistics === undefined ? null : JSON.stringify(statistics);
    await saveHandover(db, { playerId, code: bareCode(code), statistics: stored, expiresAt });
    return { code, expiresInMs: HANDOVER_MS, expiresAt: expiresAt.toISOString() };
  }

  async accept(
    browser: Browser,
    { code, askFirst }: AcceptInput,
  ): SignInResult<{ statistics: string | null }, 'unknown-code' | 'has-account'> {
    const { db, clock } = this.env;
    if (browser.caller?.player.username) return refuse('has-account');
    const handover = await findHandover(db, bareCode(code), clock.now());
    if (!handover) return refuse('unknown-code');
    const conflict = askFirst && (await this.sessions.findConflict(browser, handover.playerId));
    if (conflict) return conflict;
    if (!(await spendHandover(db, bareCode(code)))) return refuse('unknown-code');
    // A browser that is already this player gets no statistics: it would count them twice.
    const stored = handover.userId === browser.caller?.userId ? null : handover.statistics;
    const statistics = stored === null ? null : (JSON.parse(stored) as string);
    return ok({ ...(await this.sessions.signIn(browser, handover.userId)), statistics });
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
    await this.lifecycle.erase(player.id);
    return ok(await this.sessions.signOut(browser));
  }

  async #account(text: string | null): Promise<Account | undefined> {
    const username = parseUsername(text ?? '');
    return username === undefined ? undefined : findAccount(this.env.db, username);
  }

  async #newSecrets(password: string): Promise<Secrets & NewRecoveryCode> {
    return { passwordHash: await this.auth.hash(password), ...(await this.#newRecoveryCode()) };
  }

  async #newRecoveryCode(): Promise<Pick<Secrets, 'recoveryHash'> & NewRecoveryCode> {
    const recoveryCode = makeCode(RECOVERY_CODE_GROUPS, this.env.random);
    return { recoveryCode, recoveryHash: await this.auth.hash(bareCode(recoveryCode)) };
  }

  async #reset(
    browser: Browser,
    account: Account,
    password: string,
  ): Promise<(SignedIn & NewRecoveryCode) | undefined> {
    const { db, announcer } = this.env;
    const { recoveryCode, ...secrets } = await this.#newSecrets(password);
    if (!(await transaction(db, (tx) => replaceSecrets(tx, account, secrets)))) return undefined;
    announcer.dismiss({ playerId: account.playerId });
    return { ...(await this.sessions.signIn(browser, account.userId)), recoveryCode };
  }
}

const USERNAME = new RegExp(
  `^[a-z0-9_.]{${LIMITS.minUsernameLength},${LIMITS.maxUsernameLength}}$`,
);

/** A username in its stored form, if it can be one. */
function parseUsername(text: string): string | undefined {
  const username = text.trim().toLowerCase();
  return USERNAME.test(username) ? username : undefined;
}

function isPassword({ length }: string): boolean {
  return length >= LIMITS.minPasswordLength && length <= LIMITS.maxPasswordLength;
}

/** A code to be copied by hand, in groups of four. Each group holds 18 bits. */
function makeCode(groups: number, random: Random): string {
  const character = (): string => ROOM_CODE_ALPHABET.charAt(random(ROOM_CODE_ALPHABET.length));
  const group = (): string => Array.from({ length: 4 }, character).join('');
  return Array.from({ length: groups }, group).join('-');
}

/** A code as it is compared: without its case, spaces and dashes. */
function bareCode(text: string): string {
  return text.toUpperCase().replace(/[^A-Z0-9]/g, '');
}
