import { useMemo, useSyncExternalStore } from 'react';

import type { Intent } from '@/features/table/intent';
import { Store } from '@/state/store';

import { keepPlace, placeIn } from './places';
import type { Puzzle } from './puzzle';
import { advance, beginStudy, resume, type Study } from './study';

/** A puzzle's study, from where it was left. The server, which cannot know that, draws its start. */
export function useStudy(puzzle: Puzzle): [Study, (intent: Intent) => void] {
  const { start, store } = useMemo(() => {
    const first = beginStudy(puzzle);
    return { start: first, store: new Store(resume(first, placeIn(puzzle))) };
  }, [puzzle]);

  function ask(intent: Intent): void {
    store.set(advance(store.get(), intent));
    keepPlace(puzzle, store.get().position.line);
  }

  return [useSyncExternalStore(store.subscribe, store.get, () => start), ask];
}
