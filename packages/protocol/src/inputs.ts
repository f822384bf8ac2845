import { LEVELS } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';
import { LIMITS } from './limits';
import { BOT_STRENGTHS, FORMATS, MATCH_LENGTHS, REACTIONS } from './racing';

const code = z.string().max(64);
const level = z.enum(LEVELS);
const capSeconds = z.int().min(LIMITS.minCapSeconds).max(LIMITS.maxCapSeconds);

export const emptyInput = z.object({}).optional();
export const renameInput = z.object({ name: z.string() });

/** What the host chooses. Whatever is left out stays as it is. */
const settings = z
  .object({
    level,
    capSeconds,
    format: z.enum(FORMATS),
    matchLength: z.literal(MATCH_LENGTHS),
    undo: z.boolean(),
  })
  .partial();

export const roomInput = z.object({ code });
export const createRoomInput = settings.extend({ level, name: z.string().optional() });
export const raceNowInput = settings.optional();
export const configureRoomInput = settings.extend({ code });
export const joinInput = z.object({ code, wait: z.boolean().optional() });
export const leaveInput = z.object({ code, stayMember: z.boolean().optional() });
export const readyInput = z.object({ code, ready: z.boolean() });
export const spectateInput = z.object({ code, spectating: z.boolean() });
export const memberInput = z.object({ code, playerId: id });
export const addBotInput = z.object({ code, strength: z.enum(BOT_STRENGTHS) });
export const watchInput = z.object({
  code,
  digest: z.boolean().optional(),
  away: z.boolean().optional(),
  patches: z.boolean().optional(),
});
export const reactInput = z.object({ code, reaction: z.enum(REACTIONS) });

export const attemptInput = z.object({ attemptId: id });
export const actInput = z.object({
  attemptId: id,
  seq: z.int().min(0),
  actions: z
    .string()
    .max(LIMITS.actionsInBatch)
    .regex(/^[1-7du]+$/, 'expected one or more of 1 to 7, d and u'),
});

export type WatchInput = z.infer<typeof watchInput>;
export type ReactInput = z.infer<typeof reactInput>;
export type CreateRoomInput = z.infer<typeof createRoomInput>;
export type ConfigureRoomInput = z.infer<typeof configureRoomInput>;
export type ActInput = z.infer<typeof actInput>;
