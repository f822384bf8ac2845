import { makeReplayFile, parseReplayFile, type Replay } from '@under-par/engine/replay';
import * as v from 'valibot';

import { getSessionStorage, Saved } from '@/state/saved';
import { Store } from '@/state/store';

import type { Subject } from '../subject';

export const FILE_PAGE = '/review?file';

const record = v.object({ name: v.string(), text: v.string() });
const saved = new Saved(getSessionStorage, 'under-par.replay', 1, record);

/** The file that this tab has opened, held for the review page. */
export const openedFile = new Store<Subject | undefined>(undefined);

export function keepFile(replay: Replay, name: string): void {
  saved.write({ name, text: makeReplayFile(replay) });
  openedFile.set({ from: 'file', name, replay });
}

/** Restores `openedFile` after a reload. */
export function recallFile(): Subject | undefined {
  const { name = '', text = '' } = saved.read() ?? {};
  const replay = parseReplayFile(text);
  return replay.ok ? { from: 'file', name, replay: replay.value } : undefined;
}
