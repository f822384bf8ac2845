// What the account's page does with the solo history.
import {
  type Course,
  COURSES,
  type SelfView,
  type SoloEntry,
  type SoloTotals,
} from '@under-par/protocol';

import { atMost } from '@/state/at-most';
import { getLocalStorage } from '@/state/saved';

import { totalsOf } from '../statistics';
import { judgedGames } from '../strokes-history';
import { parseBaselines, retireTotals } from './baselines';
import { savedGames, soloHistory, sync } from './browser';

/** The longest that the page waits for a sync. The rest of it goes on in the background. */
const SYNC_WAIT_MS = 4000;

/** Sends what the server lacks, as before signing out. */
export function sendSolo(): Promise<void> {
  return atMost(SYNC_WAIT_MS, sync.exchange());
}

/**
 * Starts syncing a guest's history with the server. Both browsers of a "continue elsewhere" call
 * it. `totals` comes with a code that the first release made.
 */
export async function shareSolo(self: SelfView, totals: string | null = null): Promise<void> {
  soloHistory.setPlayer(self);
  if (self.username === null) soloHistory.owner.patch({ guest: self.id });
  if (totals !== null) await soloHistory.merge(parseBaselines(totals));
  await sendSolo();
}

/** For the download: the server's entries with this browser's merged in, and their statistics. */
export async function exportSolo(
  stored: readonly SoloEntry[],
): Promise<{ solo: SoloEntry[]; soloStatistics: Partial<Record<Course, SoloTotals>> }> {
  await soloHistory.ready();
  await soloHistory.merge(stored);
  const solo = soloHistory.entries();
  const byCourse = COURSES.map((course) => [course, totalsOf(solo, course)] as const);
  return { solo, soloStatistics: Object.fromEntries(byCourse) };
}

/** Removes a deleted player's history from this browser, with whatever they had not sent. */
export async function eraseSolo(playerId: string): Promise<void> {
  await soloHistory.erase(playerId);
  retireTotals(getLocalStorage);
  judgedGames.set([]);
  savedGames.recover();
}
