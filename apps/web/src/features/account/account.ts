import { ok, refuse, type Result } from '@under-par/engine';
import type { ClashView, Credentials } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import { refusalIn } from '@/api/outcome';
import type { Problem } from '@/api/problem';
import { confirmPlayer, enter, player, refreshPlayer, setPlayer } from '@/features/players/player';
import {
  eraseSolo,
  exportSolo,
  sendSolo,
  shareSolo,
} from '@/features/solo/history/account-actions';

export type Outcome<Value> = Promise<Result<Value, Problem>>;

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

/** All that the server and this browser keep about the player, as the text of a file. */
export async function exportData(): Outcome<string> {
  const stored = await outcome(api.account.export.query({}));
  if (!stored.ok) return stored;
  return ok(JSON.stringify({ ...stored.value, ...(await exportSolo(stored.value.solo)) }, null, 2));
}

/** Makes a call that merges this browser's guest. If results would be lost, it asks first. */
export async function merging<Answer>(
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
