import 'fake-indexeddb/auto';

import { randomUUID } from 'node:crypto';

import { isMove, type Level } from '@under-par/engine';
import type { Course } from '@under-par/protocol';
import { numberedDeal } from '@under-par/solver';

import { settings as defaults } from '@/features/settings/settings';
import { Dealer } from '@/features/solo/dealer';
import { type Archive, browserArchive } from '@/features/solo/history/archive';
import { moveTotals } from '@/features/solo/history/baselines';
import { NO_OWNER, SoloHistory } from '@/features/solo/history/history';
import { runJob, type Solver } from '@/features/solo/jobs';
import { SavedGames } from '@/features/solo/saved-games';
import { SoloSession } from '@/features/solo/solo-session';
import { totalsOf } from '@/features/solo/statistics';
import { Store } from '@/state/store';

import { memoryStorage } from './memory-storage';

export const working: Solver = (job, input) => Promise.resolve(runJob(job, input));

export const STUCK_ON_HARD_2 = `${'d'.repeat(16)}73146`;

/** Shared by all browsers, and later at each reading. */
let date = 1_900_000_000_000;
let count = 0;

/** A browser with one tab open. `items` is its localStorage. */
export function browser({
  worker = working,
  page = working,
  items = {},
  archive = browserArchive(randomUUID()),
}: { worker?: Solver; page?: Solver; items?: Record<string, string>; archive?: Archive } = {}) {
  const clock = { ms: 0 };
  const settings = new Store(defaults.initial);
  const owner = new Store(NO_OWNER);
  const frames = { held: undefined as (() => void)[] | undefined };
  const random = (bound: number) => count++ % bound;

  const tab = (session: Record<string, string> = {}) => {
    const history = new SoloHistory(archive, owner);
    const games = new SavedGames(memoryStorage(items), memoryStorage(session), history);
    const moved = moveTotals(memoryStorage(items), (baselines) => history.merge(baselines));
    games.recover();
    const solo = new SoloSession({
      dealer: new Dealer(worker, page, random),
      solver: worker,
      games,
      history,
      settings,
      afterFrame: (work) => (frames.held ? frames.held.push(work) : work()),
      now: () => clock.ms,
      date: () => (date += 1000),
      random,
    });
    const game = () => solo.store.get().game!;
    const play = (line: string) => {
      // All within one frame, since saving after each move would be most of a test's time.
      const before = frames.held;
      const held = (frames.held ??= []);
      for (const action of line) solo.ask(isMove(action) ? action : 'undo');
      frames.held = before;
      if (!before) for (const work of held) work();
    };
    return {
      solo,
      history,
      games,
      game,
      play,
      /** Opens a deal and plays it to perfect from its start. */
      win: async (mode: Level, number: number) => {
        await solo.open({ mode, number });
        solo.ask({ line: '' });
        play(numberedDeal(mode, number).line);
      },
      totals: (course: Course) => totalsOf(history.entries(), course),
      /** Resolves once everything so far is in the archive. */
      stored: () => moved.then(() => history.reload()),
      reload: () => tab(session),
      position: () => game().attempt.position,
    };
  };
  return { ...tab(), tab, clock, frames, settings, items, archive };
}
