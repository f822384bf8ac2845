import {
  type Course,
  recordId,
  type SoloDealId,
  type SoloRecord,
  type SoloTotals,
} from '@under-par/protocol';
import { useMemo, useSyncExternalStore } from 'react';

import { useStore } from '@/state/store';

import { outcomeOf } from '../game';
import { totalsOf } from '../statistics';
import { entriesOf, recordsOf, type Rows } from './archive';
import { soloHistory } from './browser';

export function useRecords(): SoloRecord[] {
  return recordsOf(useStore(soloHistory.rows));
}

export function useTotals(course: Course): SoloTotals {
  const rows = useStore(soloHistory.rows);
  return useMemo(() => totalsOf(entriesOf(rows), course), [rows, course]);
}

/** How many unfinished games there are, beside the one on the table. */
export function useWaitingCount(onTable: SoloDealId | undefined): number {
  const own = onTable && recordId(onTable);
  return useSyncExternalStore(
    soloHistory.rows.subscribe,
    () => unfinishedIds(soloHistory.rows.get()).filter((id) => id !== own).length,
    () => 0,
  );
}

let last: { rows: Rows; ids: string[] } | undefined;

/** Cached, because the table asks at every render and a history can be long. */
function unfinishedIds(rows: Rows): string[] {
  if (last?.rows !== rows) {
    const waiting = recordsOf(rows).filter((record) => outcomeOf(record).state === 'unfinished');
    last = { rows, ids: waiting.map(recordId) };
  }
  return last.ids;
}
