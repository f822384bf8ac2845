import { ok, refuse, type Result } from '@under-par/engine';
import type { SelfView } from '@under-par/protocol';
import * as v from 'valibot';

import type { api as Api } from '@/api/client';
import { lastRefusal, type Problem } from '@/api/problem';
import { getLocalStorage, Saved } from '@/state/saved';
import { Store } from '@/state/store';

type Answer<Value = SelfView> = Promise<Result<Value, Problem>>;
type NoPlayerReason = Extract<Problem, 'no-player' | 'cookies-blocked'>;
type Listener = (before: SelfView | null, after: SelfView | null) => void;

/** Who is playing in this browser. There is nobody until something needs a name. */
export const player = new Store<SelfView | null>(null);

/** Why there is no player, unless this tab signed them out itself. */
export const noPlayerReason = new Store<NoPlayerReason | undefined>(undefined);

/** A tab that changes the player writes the time here, so that the others ask again. */
const changedAt = new Saved(getLocalStorage, 'under-par.player-changed', 1, v.number());

const listeners = new Set<Listener>();
/** Requests are numbered, so that a slow answer never replaces a later one. */
let asked = 0;
let answered = 0;
let entering: Answer | undefined;

/** Calls back on each change after the player is first known. Returns the function that unsubscribes. */
export function onPlayerChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Asks who the cookie belongs to now. */
export async function refreshPlayer(): Answer<SelfView | null> {
  const request = ++asked;
  const self = await callApi((api) => api.player.me.query());
  if (!self.ok) return self;
  if (request > answered) {
    if (player.get() && !self.value) {
      noPlayerReason.set(navigator.cookieEnabled ? 'no-player' : 'cookies-blocked');
    }
    update(self.value, request);
  }
  return ok(player.get());
}

/** Asks only if this page has not been told yet. The listeners at the end of this file keep it true. */
export async function learnPlayer(): Promise<void> {
  if (answered === 0) await refreshPlayer();
}

/** Makes a guest if there is none. Calls that overlap share one, or each would make its own. */
export function enter(): Answer {
  return (entering ??= (player.get() ? checkStillSignedIn() : enterAsGuest()).finally(() => {
    entering = undefined;
  }));
}

export async function rename(name: string): Answer {
  const renamed = await callApi((api) => api.player.rename.mutate({ name }));
  if (renamed.ok) setPlayer(renamed.value);
  return renamed;
}

/** Sets the player from an answer that set a cookie, after checking that the browser kept the cookie. */
export async function confirmPlayer(self: SelfView): Answer {
  const kept = await refreshPlayer();
  const now = kept.ok ? kept.value : self;
  setPlayer(now);
  if (now) return ok(now);
  noPlayerReason.set('cookies-blocked');
  return refuse('cookies-blocked');
}

/** Sets the player after a change that this tab has made, and tells the other tabs. */
export function setPlayer(self: SelfView | null): void {
  noPlayerReason.set(undefined);
  update(self, ++asked);
  changedAt.write(Date.now());
}

async function enterAsGuest(): Answer {
  const entered = await callApi((api) => api.player.enter.mutate({}));
  return entered.ok ? confirmPlayer(entered.value) : entered;
}

/** Someone who was signed out elsewhere is told so, and not silently made a new guest. */
async function checkStillSignedIn(): Answer {
  const self = await refreshPlayer();
  if (!self.ok) return self;
  return self.value ? ok(self.value) : refuse(noPlayerReason.get() ?? 'no-player');
}

function update(self: SelfView | null, request: number): void {
  const [before, wasKnown] = [player.get(), answered > 0];
  answered = request;
  if (self) noPlayerReason.set(undefined);
  const fields = ['id', 'name', 'username', 'banned', 'moderator'] as const;
  if (fields.every((field) => before?.[field] === self?.[field])) return;
  player.set(self);
  if (wasKnown) for (const listener of listeners) listener(before, self);
}

async function callApi<Value>(call: (api: typeof Api) => Promise<Value>): Answer<Value> {
  // Solo play needs no API, so its page does not wait for this code.
  const client = await import('@/api/client').catch(() => undefined);
  return client ? client.outcome(call(client.api)) : refuse('unreachable');
}

// The cookie can change in another tab, and its session can be ended from another device. A
// ban can come at any time.
if (typeof window !== 'undefined') {
  const refresh = (): void => void refreshPlayer();
  changedAt.watch(refresh);
  lastRefusal.subscribe(
    () => ['no-player', 'banned'].includes(lastRefusal.get() ?? '') && refresh(),
  );
  window.addEventListener('focus', refresh);
  window.addEventListener('online', refresh);
  window.addEventListener('pageshow', ({ persisted }) => persisted && refresh());
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
}
