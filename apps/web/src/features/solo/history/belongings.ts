// What the account's page does with the solo history.
import {
  type Course,
  COURSES,
  type SelfView,
  type SoloEntry,
  type SoloTotals,
} from '@under-par/protocol';

import { atMost } from '@/state/at-most';
import { localShelf } from '@/state/saved';

import { tallyOf } from '../statistics';
import { parseBaselines, retireTotals } from './baselines';
import { savedGames, soloHistory, sync } from './browser';

/** Nobody waits longer than this for a long history or a slow link. The rest follows by itself. */
const PATIENCE_MS = 4000;

/** Sends what the server lacks, as before signing out. */
export function sendSolo(): Promise<void> {
  return atMost(PATIENCE_MS, sync.exchange());
}

/**
 * For both ends of "continue elsewhere". From then on a guest's history is on the server too.
 * `totals` is what a code from the first release brings.
 */
export async function shareSolo(self: SelfView, totals: string | null = null): Promise<void> {
  soloHistory.become(self);
  if (self.username === null) soloHistory.owner.patch({ guest: self.id });
  if (totals !== null) await soloHistory.keep(parseBaselines(totals));
  await sendSolo();
}

/** For the download: the server's entries with this browser's merged in, and their statistics. */
export async function exportSolo(
  stored: readonly SoloEntry[],
): Promise<{ solo: SoloEntry[]; soloStatistics: Partial<Record<Course, SoloTotals>> }> {
  await soloHistory.ready();
  await soloHistory.keep(stored);
  const solo = soloHistory.entries();
  const tallies = COURSES.map((course) => [course, tallyOf(solo, course)] as const);
  return { solo, soloStatistics: Object.fromEntries(tallies) };
}

/** Removes a deleted player's history from this browser, with whatever they had not sent. */
export async function eraseSolo(playerId: string): Promise<void> {
  await soloHistory.erase(playerId);
  retireTotals(localShelf);
  savedGames.recover();
}
