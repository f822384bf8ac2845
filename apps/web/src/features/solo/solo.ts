// The one solo session. It is a module, so a game survives navigation even without storage.
import { useEffect } from 'react';

import { settings } from '@/features/settings/settings';
import { startWorker } from '@/features/workers/start';
import { workerRunner } from '@/state/worker-runner';
import { afterFrame } from '@/ui/after-frame';

import { Dealer } from './dealer';
import { savedGames, soloHistory } from './history/browser';
import type { Jobs, Solver } from './jobs';
import { SoloSession } from './solo-session';

const random = (bound: number): number => Math.floor(Math.random() * bound);

const inWorker = (): Solver => workerRunner<Jobs>(() => startWorker('solo'));
const onPage: Solver = async (job, input) => (await import('./jobs')).runJob(job, input);

export const solo = new SoloSession({
  // A worker each, so that preparing a deal never holds up a hint.
  dealer: new Dealer(inWorker(), onPage, random),
  solver: inWorker(),
  games: savedGames,
  history: soloHistory,
  settings,
  afterFrame,
  now: () => performance.now(),
  date: Date.now,
  random,
});

/** Tells the session whether its table is visible. */
export function useVisibility(): void {
  useEffect(() => {
    const update = (): void => solo.setVisible(document.visibilityState === 'visible');
    document.addEventListener('visibilitychange', update);
    update();
    return () => {
      document.removeEventListener('visibilitychange', update);
      solo.help.stopShowing();
      solo.setVisible(false);
    };
  }, []);
}
