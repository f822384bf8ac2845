import { ok, refuse, type Result } from '@under-par/engine';
import type { SelfView } from '@under-par/protocol';
import * as v from 'valibot';

import type { api as Api } from '@/api/client';
import type { Problem } from '@/api/problem';
import { lastRefusal } from '@/api/refusals';
import { localShelf, Saved } from '@/state/saved';
import { Store } from '@/state/store';

type Outcome<Value = SelfView> = Promise<Result<Value, Problem>>;
type Absence = Extract<Problem, 'no-player' | 'cookies-blocked'>;
type Listener = (before: SelfView | null, after: SelfView | null) => void;

/** Who is playing in this browser. There is nobody until something needs a name. */
export const player = new Store<SelfView | null>(null);

/** Why there is nobody, if that was not this tab's own doing. */
export const absence = new Store<Absence | undefined>(undefined);

/** A tab that changes the player writes the time here, so that the others ask again. */
const changedAt = new Saved(localShelf, 'under-par.player-changed', 1, v.number());

const listeners = new Set<Listener>();
/** Questions are numbered, so that a slow answer never replaces a later one. */
let asked = 0;
let answered = 0;
let entering: Outcome | undefined;

/** Calls back on each change after the page has first learnt who plays. Gives what stops it. */
export function onPlayerChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Asks who the cookie belongs to now. */
export async function recallPlayer(): Outcome<SelfView | null> {
  const turn = ++asked;
  const self = await ask((api) => api.player.me.query());
  if (!self.ok) return self;
  if (turn > answered) {
    if (player.get() && !self.value) {
      absence.set(navigator.cookieEnabled ? 'no-player' : 'cookies-blocked');
    }
    hold(self.value, turn);
  }
  return ok(player.get());
}

/** Makes a guest if there is none. Calls that overlap share one, or each would make its own. */
export function enter(): Outcome {
  return (entering ??= (player.get() ? stay() : arrive()).finally(() => {
    entering = undefined;
  }));
}

export async function rename(name: string): Outcome {
  const renamed = await ask((api) => api.player.rename.mutate({ name }));
  if (renamed.ok) become(renamed.value);
  return renamed;
}

/** Takes an answer that came with a cookie. Only the next request shows whether that was kept. */
export async function welcome(self: SelfView): Outcome {
  const kept = await recallPlayer();
  const now = kept.ok ? kept.value : self;
  become(now);
  if (now) return ok(now);
  absence.set('cookies-blocked');
  return refuse('cookies-blocked');
}

/** Takes a change that this tab has made, and tells the other tabs. */
export function become(self: SelfView | null): void {
  absence.set(undefined);
  hold(self, ++asked);
  changedAt.write(Date.now());
}

async function arrive(): Outcome {
  const entered = await ask((api) => api.player.enter.mutate({}));
  return entered.ok ? welcome(entered.value) : entered;
}

/** Someone who was signed out elsewhere is told so, and not turned into a new guest unawares. */
async function stay(): Outcome {
  const self = await recallPlayer();
  if (!self.ok) return self;
  return self.value ? ok(self.value) : refuse(absence.get() ?? 'no-player');
}

function hold(self: SelfView | null, turn: number): void {
  const [before, wasKnown] = [player.get(), answered > 0];
  answered = turn;
  if (self) absence.set(undefined);
  if (before?.id === self?.id && before?.name === self?.name && before?.username === self?.username)
    return;
  player.set(self);
  if (wasKnown) for (const listener of listeners) listener(before, self);
}

async function ask<Value>(call: (api: typeof Api) => Promise<Value>): Outcome<Value> {
  // Solo play needs no API, so its page does not wait for this code.
  const client = await import('@/api/client').catch(() => undefined);
  return client ? client.outcome(call(client.api)) : refuse('unreachable');
}

// The cookie can change in another tab, and its session can be ended from another device.
if (typeof window !== 'undefined') {
  const recall = (): void => void recallPlayer();
  changedAt.watch(recall);
  lastRefusal.subscribe(() => lastRefusal.get() === 'no-player' && recall());
  window.addEventListener('focus', recall);
  window.addEventListener('online', recall);
  window.addEventListener('pageshow', ({ persisted }) => persisted && recall());
  document.addEventListener('visibilitychange', () => document.hidden || recall());
}
