import { type Level, LEVELS, type Move, type Rules, RULES } from '@under-par/engine';
import * as z from 'zod';

import type { ContestKind } from './contests';
import { id } from './id';
import { LIMITS } from './limits';

export const REPLAY_LIMITS = {
  rowsInPage: 20,
  pages: 100,
  /** The longest log with its times. */
  shareBodyBytes: 256 * 1024,
  /** How many of a hole's most visited positions are sent. */
  crossroads: 200,
} as const;

export const replayInput = z.object({ id });
export const storyInput = z.object({ raceId: id });
export const forksInput = z.object({ day: z.iso.date(), hole: z.int().min(1).max(LEVELS.length) });

export const browseInput = z
  .object({
    /** `best` is the best line on each deal of the last 24 hours. */
    order: z.enum(['recent', 'best']).default('recent'),
    level: z.enum(LEVELS).optional(),
    playerId: id.optional(),
    page: z.int().min(1).max(REPLAY_LIMITS.pages).default(1),
  })
  .prefault({});

const LATEST_MS = 2 ** 31 - 1;
const isTime = (time: unknown): boolean =>
  typeof time === 'number' && Number.isInteger(time) && time >= 0 && time <= LATEST_MS;

/** One check for the whole list: a schema for each of 20,000 times, and an error for each, is slow. */
const timeList = z.custom<number[]>(
  (times) => Array.isArray(times) && times.length <= LIMITS.actionsInAttempt && times.every(isTime),
  { error: `give at most ${LIMITS.actionsInAttempt} whole numbers, each from 0 to ${LATEST_MS}` },
);

export const shareInput = z
  .object({
    /** A level for its numbered deals, or rules for PySolFC's. */
    mode: z.enum([...LEVELS, ...RULES]),
    number: z.uint32().min(1),
    actions: z.string().min(1).max(LIMITS.actionsInAttempt),
    times: timeList,
    helpedAt: z.int().min(0).optional(),
  })
  .refine(({ actions, times }) => times.length === actions.length, {
    path: ['times'],
    error: 'give one time for each action',
  })
  .refine(({ times }) => times.every((time, index) => time >= (times[index - 1] ?? 0)), {
    path: ['times'],
    error: 'times never fall',
  })
  .refine(({ actions, helpedAt = 0 }) => helpedAt <= actions.length, {
    path: ['helpedAt'],
    error: 'is beyond the last action',
  });

export type BrowseInput = z.output<typeof browseInput>;
export type ShareInput = z.output<typeof shareInput>;

/** A replay without its cards. */
export interface ReplayRow {
  readonly id: string;
  /** The times and hints of a `shared` game are as its player reported them. */
  readonly contest: ContestKind;
  readonly contestId: string;
  readonly playerId: string;
  readonly name: string;
  readonly bot: boolean;
  readonly rules: Rules;
  readonly level: Level | null;
  /** Null unless the deal is a numbered one. */
  readonly number: number | null;
  readonly perfect: number;
  readonly score: number;
  /** From the start to first reaching that score. */
  readonly timeMs: number;
  readonly endedAt: string;
}

/** A replay without its log. */
export interface ReplaySummary extends ReplayRow {
  readonly board: string;
  /** The player's best line. */
  readonly line: string;
}

export interface TimedLog {
  /** The whole log, with its undos. */
  readonly actions: string;
  /** For each action, the milliseconds from the attempt's start. They never fall. */
  readonly times: readonly number[];
}

export interface ReplayView extends ReplaySummary, TimedLog {
  /** How many actions came before the solver's first help. Only a shared game can have had any. */
  readonly helpedAt: number | null;
  /** From the attempt's start to its end. */
  readonly lastedMs: number;
}

export interface ReplayPage {
  readonly rows: readonly ReplayRow[];
  readonly more: boolean;
}

export interface ForksView {
  readonly rules: Rules;
  readonly level: Level | null;
  readonly board: string;
  readonly perfect: number;
  /** How many lines were merged. */
  readonly players: number;
  /** Positions with a choice: a line that leads to each, and how many made each move there. */
  readonly crossroads: readonly {
    readonly line: string;
    readonly counts: Readonly<Partial<Record<Move, number>>>;
  }[];
  /** The caller's own line. */
  readonly own: { readonly replayId: string; readonly line: string } | null;
}

export interface WithdrawnRacer extends Pick<ReplayRow, 'playerId' | 'name'> {
  readonly place: number | null;
}

export interface StoryView {
  /** By place. */
  readonly racers: readonly (ReplayView & { readonly place: number | null })[];
  /** Those whose replays were deleted or hidden. They keep their places. */
  readonly withdrawn: readonly WithdrawnRacer[];
}
