// This browser's solo play. There is one, so it goes on from page to page even without storage.
import { useEffect } from 'react';

import { settings } from '@/features/settings/settings';
import { localShelf, Saved, sessionShelf } from '@/state/saved';

import { Dealer } from './dealer';
import { gameRecord } from './game';
import { statistics } from './saved-statistics';
import { SoloSession } from './solo-session';
import { workerRunner } from './worker-runner';

const random = (bound: number): number => Math.floor(Math.random() * bound);
const saved = new Saved(localShelf, 'under-par.game', 1, gameRecord);

export const solo = new SoloSession({
  // A worker each, so that preparing a deal never holds up a hint.
  dealer: new Dealer(workerRunner(), random),
  solver: workerRunner(),
  saved,
  savedHere: new Saved(sessionShelf, saved.key, 1, gameRecord),
  statistics,
  settings,
  now: () => performance.now(),
  random,
});

/** Tells the game when it is being looked at, and when another tab has played it. */
export function useAttendance(): void {
  useEffect(() => {
    const attend = (): void => solo.attend(document.visibilityState === 'visible');
    const unwatch = saved.watch(() => solo.catchUp());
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
