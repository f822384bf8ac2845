import { ok, type Result } from '@under-par/engine';
import type { Credentials, RecoverInput, SelfView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { become, enter } from '@/features/players/player';
import { statistics } from '@/features/solo/saved-statistics';
import { mergeStatistics } from '@/features/solo/statistics-merge';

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

export function signOut(): Outcome<unknown> {
  return becoming(api.account.signOut.mutate({}).then(() => ({ player: null })));
}

/** Deletes the player, and this browser's solo statistics with them. */
export async function erase(password: string | undefined): Outcome<unknown> {
  const erased = await becoming(
    api.account.delete.mutate({ password }).then(() => ({ player: null })),
  );
  if (erased.ok) statistics.set(statistics.initial);
  return erased;
}

export async function offerCode(): Outcome<{ code: string; expiresInMs: number }> {
  const entered = await enter();
  if (!entered.ok) return entered;
  return outcome(api.account.offer.mutate({ statistics: JSON.stringify(statistics.get()) }));
}

export async function acceptCode(code: string): Outcome<unknown> {
  const accepted = await becoming(api.account.accept.mutate({ code }));
  const brought = accepted.ok ? accepted.value.statistics : null;
  const merged =
    brought === null ? undefined : mergeStatistics(statistics.get(), parseJson(brought));
  if (merged?.ok) statistics.set(merged.value);
  return accepted;
}

/** All that the server and this browser keep about the player, as the text of a file. */
export async function exportData(): Outcome<string> {
  const stored = await outcome(api.account.export.query({}));
  if (!stored.ok) return stored;
  return ok(JSON.stringify({ ...stored.value, soloStatistics: statistics.get() }, null, 2));
}

async function becoming<Answer extends { player: SelfView | null }>(
  call: Promise<Answer>,
): Outcome<Answer> {
  const result = await outcome(call);
  if (result.ok) become(result.value.player);
  return result;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
