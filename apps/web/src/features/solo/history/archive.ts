// The history is in IndexedDB: Web Storage would be full after a few thousand deals.
import { LEVELS, RULES } from '@under-par/engine';
import {
  COURSES,
  includesEntry,
  mergeEntry,
  SOLO_LOG,
  type SoloEntry,
  type SoloRecord,
} from '@under-par/protocol';
import { createStore, delMany, entries, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';

import { pageCacheSafeStore } from '@/state/page-cache-safe-store';

import { totalsSchema } from './baselines';

/** An entry as a browser keeps it. */
export interface Row {
  readonly entry: SoloEntry;
  /** What the server is known to have of it. */
  readonly copy?: {
    readonly playerId: string;
    /** The entry's revision when it was last fetched, or 0 if it has only been sent. */
    readonly revision: number;
    /** Whether that copy has everything that this one has. */
    readonly whole: boolean;
  };
}

/** Merges two rows for one entry. Returns `ours` itself if `theirs` adds nothing. */
export function mergeRow(ours: Row | undefined, theirs: Row): Row {
  if (!ours) return theirs;
  const gains = !includesEntry(ours.entry, theirs.entry);
  if (!gains && !theirs.copy) return ours;
  const entry = gains ? mergeEntry(ours.entry, theirs.entry) : ours.entry;
  const playerId = (theirs.copy ?? ours.copy)?.playerId;
  if (playerId === undefined) return { entry };
  const copied = [ours, theirs].filter(({ copy }) => copy?.playerId === playerId);
  const revision = Math.max(...copied.map(({ copy }) => copy?.revision ?? 0));
  const whole = copied.some((row) => row.copy?.whole && includesEntry(row.entry, entry));
  return { entry, copy: { playerId, revision, whole } };
}

export function isSavedFor(playerId: string, { copy }: Row): boolean {
  return copy?.playerId === playerId && copy.whole;
}

/** By the entry's id. */
export type Rows = ReadonlyMap<string, Row>;

export function entriesOf(rows: Rows): SoloEntry[] {
  return [...rows.values()].map(({ entry }) => entry);
}

export function recordsOf(rows: Rows): SoloRecord[] {
  return entriesOf(rows).filter((entry) => entry.kind === 'record');
}

export type RowKey = [owner: string, id: string];

export type Change = (row: Row | undefined) => Row | undefined;

/** Persistent storage for rows. No method rejects: without storage, play goes on from memory. */
export interface Archive {
  read(): Promise<[RowKey, Row][]>;
  /** Changes apply to the stored row, so tabs cannot overwrite each other. True if saved. */
  change(changes: readonly [RowKey, Change][]): Promise<boolean>;
  remove(keys: RowKey[]): Promise<void>;
}

const VERSION = 1;
const number = v.number();
const timestamp = v.nullable(number);

const game = v.object({
  key: number,
  log: v.pipe(v.string(), v.regex(SOLO_LOG)),
  future: v.string(),
  playedMs: number,
  restartedMs: number,
  playedAt: number,
  wonAt: timestamp,
  spoiledAt: timestamp,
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
  gaveUpAt: timestamp,
  games: v.pipe(v.array(game), v.nonEmpty()),
});

const baseline = v.object({
  kind: v.literal('baseline'),
  course: v.picklist(COURSES),
  tally: totalsSchema,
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
  const store = pageCacheSafeStore(createStore(name, 'history'));
  return {
    async read() {
      const found = await orNothing(() => entries<RowKey, unknown>(store));
      return (found ?? []).flatMap(([key, value]) => {
        const row = rowOf(value);
        return row ? [[key, row] satisfies [RowKey, Row]] : [];
      });
    },

    async change(changes) {
      const write = async (rows: IDBObjectStore): Promise<true> => {
        for (const [key, change] of changes) {
          const request = rows.get(key);
          request.onsuccess = () => {
            if (v.is(fromLaterRelease, request.result)) return;
            const old = rowOf(request.result);
            const value = change(old);
            if (value !== old) rows.put({ version: VERSION, value }, key);
          };
        }
        await promisifyRequest(rows.transaction);
        return true;
      };
      return (await orNothing(() => store('readwrite', write))) ?? false;
    },

    remove: (keys) => orNothing(() => delMany(keys, store)),
  };
}

async function orNothing<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
