// The history is in IndexedDB: Web Storage would be full after a few thousand deals.
import { LEVELS, RULES } from '@under-par/engine';
import { COURSES, SOLO_LOG } from '@under-par/protocol';
import { createStore, delMany, entries, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';

import { yieldingStore } from '@/state/yielding-store';

import { tallySchema } from './baselines';
import type { Row } from './row';

/** Whose row it is, and its entry's id. */
export type Place = [owner: string, id: string];

export type Change = (row: Row | undefined) => Row | undefined;

/** Rows that outlast the page. Nothing here rejects: without storage, play goes on from memory. */
export interface Archive {
  read(): Promise<[Place, Row][]>;
  /** Each change sees the row as stored, so two tabs never undo each other. Says if it was saved. */
  change(changes: readonly [Place, Change][]): Promise<boolean>;
  remove(places: Place[]): Promise<void>;
}

const VERSION = 1;
const number = v.number();
const moment = v.nullable(number);

const game = v.object({
  key: number,
  log: v.pipe(v.string(), v.regex(SOLO_LOG)),
  future: v.string(),
  playedMs: number,
  restartedMs: number,
  playedAt: number,
  wonAt: moment,
  spoiledAt: moment,
  best: number,
  clean: v.boolean(),
  left: number,
  stuck: v.boolean(),
});

const record = v.object({
  kind: v.literal('record'),
  mode: v.picklist([...LEVELS, ...RULES]),
  number: v.nullable(number),
  board: v.string(),
  perfect: number,
  practice: v.nullable(v.object({ day: v.string(), hole: number })),
  gaveUpAt: moment,
  games: v.pipe(v.array(game), v.nonEmpty()),
});

const baseline = v.object({
  kind: v.literal('baseline'),
  course: v.picklist(COURSES),
  tally: tallySchema,
});

const stored = v.object({
  version: v.literal(VERSION),
  value: v.object({
    entry: v.variant('kind', [record, baseline]),
    copy: v.optional(v.object({ playerId: v.string(), revision: number, whole: v.boolean() })),
  }),
});

const fromLaterRelease = v.object({ version: v.pipe(number, v.gtValue(VERSION)) });

function rowOf(value: unknown): Row | undefined {
  const parsed = v.safeParse(stored, value);
  return parsed.success ? parsed.output.value : undefined;
}

export function browserArchive(name: string): Archive {
  const store = yieldingStore(createStore(name, 'history'));
  return {
    async read() {
      const found = await orNothing(() => entries<Place, unknown>(store));
      return (found ?? []).flatMap(([place, value]) => {
        const row = rowOf(value);
        return row ? [[place, row] satisfies [Place, Row]] : [];
      });
    },

    async change(changes) {
      const write = async (rows: IDBObjectStore): Promise<true> => {
        for (const [place, change] of changes) {
          const request = rows.get(place);
          request.onsuccess = () => {
            if (v.is(fromLaterRelease, request.result)) return;
            const old = rowOf(request.result);
            const value = change(old);
            if (value !== old) rows.put({ version: VERSION, value }, place);
          };
        }
        await promisifyRequest(rows.transaction);
        return true;
      };
      return (await orNothing(() => store('readwrite', write))) ?? false;
    },

    remove: (places) => orNothing(() => delMany(places, store)),
  };
}

async function orNothing<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
