// This browser's solo history, and what ties it to storage, to the player and to the server.
import type { Result } from '@under-par/engine';

import type { api as Api } from '@/api/client';
import type { Problem } from '@/api/problem';
import { player, refreshPlayer } from '@/features/players/player';
import { getLocalStorage, getSessionStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { SavedGames } from '../saved-games';
import { browserArchive } from './archive';
import { moveTotals } from './baselines';
import { NO_OWNER, ownerSchema, SoloHistory } from './history';
import { Sync } from './sync';

export const soloHistory = new SoloHistory(
  browserArchive('under-par'),
  new SavedStore(new Saved(getLocalStorage, 'under-par.solo', 1, ownerSchema), NO_OWNER),
);

export const savedGames = new SavedGames(getLocalStorage, getSessionStorage, soloHistory);

export const sync = new Sync(soloHistory, {
  save: (playerId, entries) => call((api) => api.solo.save.mutate({ playerId, entries })),
  page: (playerId, after) => call((api) => api.solo.history.query({ playerId, after })),
});

async function call<Value>(
  ask: (api: typeof Api) => Promise<Value>,
): Promise<Result<Value, Problem>> {
  const client = await import('@/api/client').catch(() => undefined);
  return client ? client.outcome(ask(client.api)) : { ok: false, code: 'unreachable' };
}

/** Loads what other tabs and devices did while this page was hidden. */
async function refresh(): Promise<void> {
  await soloHistory.reload();
  // The cached player may have signed out since, so only a fresh answer changes the owner.
  const self = (soloHistory.syncedPlayerId() ?? player.get()) ? await refreshPlayer() : undefined;
  if (self?.ok) soloHistory.setPlayer(self.value);
  await sync.exchange();
}

if (typeof window !== 'undefined') {
  void moveTotals(getLocalStorage, (baselines) => soloHistory.merge(baselines));
  savedGames.recover();
  savedGames.followOtherTabs();
  sync.start(() => !document.hidden);
  void refresh();
  player.subscribe(() => soloHistory.setPlayer(player.get()));
  window.addEventListener('online', () => void refresh());
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden ? sync.send() : refresh()),
  );
}
