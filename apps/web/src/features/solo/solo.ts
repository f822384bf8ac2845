// This browser's solo play. There is one, so it goes on from page to page even without storage.
import { useEffect } from 'react';

import { settings } from '@/features/settings/settings';
import { localShelf, sessionShelf } from '@/state/saved';
import { workerRunner } from '@/state/worker-runner';
import { afterFrame } from '@/ui/after-frame';

import { Dealer } from './dealer';
import type { Jobs, Solver } from './jobs';
import { SavedGames } from './saved-games';
import { statistics } from './saved-statistics';
import { SoloSession } from './solo-session';

const random = (bound: number): number => Math.floor(Math.random() * bound);
const games = new SavedGames(localShelf, sessionShelf);

const inWorker = (): Solver =>
  workerRunner<Jobs>(() => new Worker(new URL('./solver.worker.ts', import.meta.url)));
const onPage: Solver = async (job, input) => (await import('./jobs')).runJob(job, input);

export const solo = new SoloSession({
  // A worker each, so that preparing a deal never holds up a hint.
  dealer: new Dealer(inWorker(), onPage, random),
  solver: inWorker(),
  games,
  statistics,
  settings,
  afterFrame,
  now: () => performance.now(),
  random,
});

/** Tells the game when it is being looked at, and when another tab has played it. */
export function useAttendance(): void {
  useEffect(() => {
    const attend = (): void => solo.attend(document.visibilityState === 'visible');
    const unwatch = games.watch(() => solo.catchUp());
    document.addEventListener('visibilitychange', attend);
    solo.catchUp();
    attend();
    return () => {
      unwatch();
      document.removeEventListener('visibilitychange', attend);
      solo.stopShowing();
      solo.attend(false);
    };
  }, []);
}
