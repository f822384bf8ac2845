import { COLUMN_CARDS, LEVELS, RULES, STOCK_SIZE } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';
import { LIMITS } from './limits';
import type { RefusalCode } from './refusal';
import { COURSES, type SoloEntry } from './solo-history';
import { SOLO_LOG } from './solo-log';

const score = z.int().min(-STOCK_SIZE).max(COLUMN_CARDS);
const count = z.int().min(0).max(10_000_000);
const milliseconds = z.int().min(0).max(1e13);

/** Counts a list or a record first. zod would check, and report on, every item of one too long. */
function atMost<Output, Input>(most: number, schema: z.ZodType<Output, Input>) {
  const fits = (value: unknown): boolean =>
    typeof value !== 'object' ||
    value === null ||
    (Array.isArray(value) ? value : Object.keys(value)).length <= most;
  return z.custom<Input>(fits, { error: `may have at most ${most} items` }).pipe(schema);
}

/** A game's result is left out: the server works it out from the log. */
const game = z.object({
  key: z.int(),
  log: z.string().min(1).max(LIMITS.soloLogsOfDeal).regex(SOLO_LOG),
  future: z
    .string()
    .max(COLUMN_CARDS + STOCK_SIZE)
    .regex(/^[1-7d]*$/),
  playedMs: milliseconds,
  restartedMs: milliseconds,
  playedAt: milliseconds,
  wonAt: milliseconds.nullable(),
  spoiledAt: milliseconds.nullable(),
});

const record = z.object({
  kind: z.literal('record'),
  mode: z.enum([...LEVELS, ...RULES]),
  number: z.uint32().min(1).nullable(),
  /** Read only where there is no number. */
  board: z.string().max(1024).default(''),
  practice: z
    .object({ day: z.iso.date(), hole: z.int().min(1).max(LEVELS.length) })
    .nullable()
    .default(null),
  gaveUpAt: milliseconds.nullable().default(null),
  games: atMost(LIMITS.soloGamesOfDeal, z.array(game).min(1).readonly()),
});

const baseline = z.object({
  kind: z.literal('baseline'),
  course: z.enum(COURSES),
  tally: z
    .object({
      played: count,
      won: count,
      cleanWins: count,
      perfects: count,
      streak: count,
      longestStreak: count,
      scores: atMost(
        STOCK_SIZE + 1 + COLUMN_CARDS,
        z.record(z.string().regex(/^(-1[0-6]|-?[1-9]|0|[12]\d|3[0-5])$/), count),
      ),
      recent: atMost(
        6,
        z.array(z.object({ key: z.int(), score, perfect: z.boolean() })).readonly(),
      ),
    })
    .refine(({ played, won }) => won <= played, { path: ['won'], error: 'is more than played' }),
});

export const soloEntryInput = z.discriminatedUnion('kind', [record, baseline]);

// A tab names whose history it holds, since another tab may have changed the cookie.
export const soloSaveInput = z.object({
  playerId: id,
  entries: atMost(LIMITS.soloEntriesInSave, z.array(soloEntryInput)),
});
export const soloHistoryInput = z.object({ playerId: id, after: z.int32().min(0).default(0) });

export type SoloRecordInput = z.output<typeof record>;
export type SoloEntryInput = z.output<typeof soloEntryInput>;

export type SoloRefusal = Extract<
  RefusalCode,
  'illegal-move' | 'bad-input' | 'too-large' | 'history-full'
>;

/** For each entry that was sent: all that the server now has of it, or why it was not taken. */
export type SoloSaved =
  | { readonly ok: true; readonly value: SoloEntry }
  | { readonly ok: false; readonly code: SoloRefusal };

export interface SoloPage {
  /** In the order in which they last changed. The last `revision` is the next page's `after`. */
  readonly rows: readonly { readonly revision: number; readonly entry: SoloEntry }[];
  readonly more: boolean;
  /** How many entries the whole history has. */
  readonly total: number;
}
