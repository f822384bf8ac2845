import { ok, type Result } from '@under-par/engine';
import type { Credentials, RecoverInput, SelfView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { become, enter, player } from '@/features/players/player';
import { eraseSolo, exportSolo, sendSolo, shareSolo } from '@/features/solo/history/belongings';

type Outcome<Value> = Promise<Result<Value, Problem>>;

interface Recoverable {
  readonly recoveryCode: string;
}

export async function register(credentials: Credentials): Outcome<Recoverable> {
  const entered = await enter();
  if (!entered.ok) return entered;
  const registered = await outcome(api.account.register.mutate(credentials));
  // Entering again brings the username.
  if (registered.ok) await enter();
  return registered;
}

export function signIn(credentials: Credentials): Outcome<unknown> {
  return becoming(api.account.signIn.mutate(credentials));
}

export function recover(input: RecoverInput): Outcome<Recoverable> {
  return becoming(api.account.recover.mutate(input));
}

export function changePassword(password: string, newPassword: string): Outcome<Recoverable> {
  return becoming(api.account.changePassword.mutate({ password, newPassword }));
}

export async function signOut(): Outcome<unknown> {
  await sendSolo();
  return becoming(api.account.signOut.mutate({}).then(() => ({ player: null })));
}

/** Deletes the player, and this browser's solo history with them. */
export async function erase(password: string | undefined): Outcome<unknown> {
  const self = player.get();
  const erased = await becoming(
    api.account.delete.mutate({ password }).then(() => ({ player: null })),
  );
  if (erased.ok && self) await eraseSolo(self.id);
  return erased;
}

export async function offerCode(): Outcome<{ code: string; expiresInMs: number }> {
  const entered = await enter();
  if (!entered.ok) return entered;
  await shareSolo(entered.value);
  return outcome(api.account.offer.mutate({}));
}

export async function acceptCode(code: string): Outcome<unknown> {
  const accepted = await becoming(api.account.accept.mutate({ code }));
  if (accepted.ok) await shareSolo(accepted.value.player, accepted.value.statistics);
  return accepted;
}

/** All that the server and this browser keep about the player, as the text of a file. */
export async function exportData(): Outcome<string> {
  const stored = await outcome(api.account.export.query({}));
  if (!stored.ok) return stored;
  return ok(JSON.stringify({ ...stored.value, ...(await exportSolo(stored.value.solo)) }, null, 2));
}

async function becoming<Answer extends { player: SelfView | null }>(
  call: Promise<Answer>,
): Outcome<Answer> {
  const result = await outcome(call);
  if (result.ok) become(result.value.player);
  return result;
}
