import { ok, refuse, type Result } from '@under-par/engine';
import type { ClashView, Credentials, RecoverInput, SelfView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import { refusalIn } from '@/api/outcome';
import { type Problem, useProblemWords } from '@/api/problem';
import { refetch } from '@/api/query';
import { confirmPlayer, enter, player, refreshPlayer, setPlayer } from '@/features/players/player';
import {
  eraseSolo,
  exportSolo,
  sendSolo,
  shareSolo,
} from '@/features/solo/history/account-actions';
import { Store } from '@/state/store';

type Outcome<Value> = Promise<Result<Value, Problem>>;

/** Asks the player whether to merge, although these attempts would stop counting. */
export type Consent = (clashes: readonly ClashView[]) => Promise<boolean>;

export interface Offer {
  readonly code: string;
  readonly expiresInMs: number;
  readonly expiresAt: string;
}

export async function signIn(credentials: Credentials, consent: Consent): Outcome<unknown> {
  const signedIn = await merging(
    (askFirst) => api.account.signIn.mutate({ ...credentials, askFirst }),
    consent,
  );
  return signedIn.ok ? confirmPlayer(signedIn.value.player) : signedIn;
}

export async function signOut(): Outcome<unknown> {
  await sendSolo();
  const signedOut = await outcome(api.account.signOut.mutate({}));
  if (signedOut.ok) setPlayer(null);
  // The sign-out may have succeeded with its answer lost, so ask who is signed in.
  else await refreshPlayer();
  return signedOut;
}

/** Deletes the player, and this browser's solo history with them. */
export async function erase(password: string | undefined): Outcome<unknown> {
  const self = player.get();
  if (!self) return refuse('no-player');
  const erased = await outcome(api.account.delete.mutate({ password }));
  const isDone = erased.ok || (erased.code === 'unreachable' && (await isGone(self.id)));
  if (!isDone) return erased;
  setPlayer(null);
  await eraseSolo(self.id);
  return ok(undefined);
}

export async function offerCode(): Outcome<Offer> {
  const entered = await enter();
  if (!entered.ok) return entered;
  await shareSolo(entered.value);
  return outcome(api.account.offer.mutate({}));
}

export async function acceptCode(code: string, consent: Consent): Outcome<unknown> {
  const accepted = await merging(
    (askFirst) => api.account.accept.mutate({ code, askFirst }),
    consent,
  );
  if (!accepted.ok) return accepted;
  const self = await confirmPlayer(accepted.value.player);
  if (self.ok) await shareSolo(self.value, accepted.value.statistics);
  return self;
}

/** The server sends a megabyte a second, and a long history has tens of them. */
const EXPORT_MS = 600_000;

/** All that the server and this browser keep about the player, as the text of a file. */
export async function exportData(): Outcome<string> {
  const stored = await outcome(
    api.account.export.query({}, { signal: AbortSignal.timeout(EXPORT_MS) }),
  );
  if (!stored.ok) return stored;
  return ok(JSON.stringify({ ...stored.value, ...(await exportSolo(stored.value.solo)) }, null, 2));
}

/** Makes a call that merges this browser's guest. If results would be lost, it asks first. */
async function merging<Answer>(
  call: (askFirst: boolean) => Promise<Answer>,
  consent: Consent,
): Outcome<Answer> {
  const asking = call(true);
  const clashes = await asking.then(
    () => undefined,
    (error: unknown) => refusalIn(error)?.clashes,
  );
  return outcome(clashes && (await consent(clashes)) ? call(false) : asking);
}

async function isGone(playerId: string): Promise<boolean> {
  const profile = await outcome(api.player.profile.query({ playerId }));
  return !profile.ok && profile.code === 'unknown-player';
}

type Submit = <Value>(
  pending: Promise<Result<Value, Problem>>,
  done?: (value: Value) => void,
) => Promise<string | undefined>;

/** Turns a call's result into what a form expects: an error message, or undefined. */
export function useSubmit(): Submit {
  const wordsFor = useProblemWords();
  return async (pending, done) => {
    const result = await pending;
    if (!result.ok) return wordsFor(result.code);
    done?.(result.value);
    return undefined;
  };
}

// The calls that issue a recovery code. The code is sent only once, so each handles a lost answer.

export interface Recoverable {
  readonly recoveryCode: string;
}

/** True when a new password was sent, and this tab does not know whether it was set. */
export const passwordInDoubt = new Store(false);

/** The errors that a retry gets if the first try succeeded but its answer was lost. */
const AFTER_A_LOST_ANSWER: readonly Problem[] = ['unreachable', 'wrong-recovery-code', 'no-player'];

export async function register(credentials: Credentials): Outcome<Recoverable> {
  const entered = await enter();
  if (!entered.ok) return entered;
  const username = credentials.username.trim().toLowerCase();
  const registered = await outcome(api.account.register.mutate(credentials));
  if (registered.ok) await confirmPlayer({ ...entered.value, username });
  if (registered.ok || registered.code !== 'unreachable') return registered;
  const self = await refreshPlayer();
  const wentThrough = self.ok && self.value?.username === username;
  return wentThrough ? renewRecoveryCode(credentials.password) : registered;
}

export function recover(input: RecoverInput, consent: Consent): Outcome<Recoverable> {
  const { username, password } = input;
  const recovering = merging(
    (askFirst) => api.account.recover.mutate({ ...input, askFirst }),
    consent,
  );
  return settingPassword(recovering, { username, password }, consent);
}

export function changePassword(current: Credentials, newPassword: string): Outcome<Recoverable> {
  const { username, password } = current;
  const changing = outcome(api.account.changePassword.mutate({ password, newPassword }));
  // A signed-in browser has no guest to merge, so consent is never needed.
  return settingPassword(changing, { username, password: newPassword }, () =>
    Promise.resolve(false),
  );
}

export async function renewRecoveryCode(password: string): Outcome<Recoverable> {
  const renewed = await outcome(api.account.renewRecoveryCode.mutate({ password }));
  if (!renewed.ok) void refetch();
  return renewed;
}

/** Tells the server that the player has seen the recovery code. */
export async function confirmRecoveryCode(): Promise<void> {
  await outcome(api.account.confirmRecoveryCode.mutate({}));
  await refetch();
}

/** A lost answer loses the new code and cookie. Signing in with the new password regains both. */
async function settingPassword(
  pending: Outcome<Recoverable & { player: SelfView }>,
  next: Credentials,
  consent: Consent,
): Outcome<Recoverable> {
  let result = await pending;
  if (!result.ok && result.code === 'unreachable') passwordInDoubt.set(true);
  if (!result.ok && passwordInDoubt.get() && AFTER_A_LOST_ANSWER.includes(result.code)) {
    const signedIn = await signIn(next, consent);
    if (signedIn.ok || signedIn.code === 'wrong-password') passwordInDoubt.set(false);
    if (!signedIn.ok) return result;
    // The new password may equal the old one, so change it again to be sure and to get a code.
    const { password } = next;
    result = await outcome(api.account.changePassword.mutate({ password, newPassword: password }));
  }
  if (!result.ok) return result;
  passwordInDoubt.set(false);
  // The old code is spent, so the new one is shown even where the cookie is not kept.
  await confirmPlayer(result.value.player);
  return result;
}
