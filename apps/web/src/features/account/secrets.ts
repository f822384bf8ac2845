// The calls that issue a recovery code. The code is sent only once, so each handles a lost answer.
import type { Credentials, RecoverInput, SelfView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { refetch } from '@/api/query';
import { confirmPlayer, enter, refreshPlayer } from '@/features/players/player';
import { Store } from '@/state/store';

import { type Consent, merging, type Outcome, signIn } from './account';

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
