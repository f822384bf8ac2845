import { LEVELS } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';
import { LIMITS } from './limits';

const code = z.string().max(64);
const level = z.enum(LEVELS);
const capSeconds = z.int().min(LIMITS.minCapSeconds).max(LIMITS.maxCapSeconds);

export const emptyInput = z.object({}).optional();
export const renameInput = z.object({ name: z.string() });

export const roomInput = z.object({ code });
export const createRoomInput = z.object({ level, capSeconds: capSeconds.optional() });
export const configureRoomInput = z.object({
  code,
  level: level.optional(),
  capSeconds: capSeconds.optional(),
});
export const readyInput = z.object({ code, ready: z.boolean() });

export const attemptInput = z.object({ attemptId: id });
export const actInput = z.object({
  attemptId: id,
  seq: z.int().min(0),
  actions: z
    .string()
    .max(LIMITS.actionsInBatch)
    .regex(/^[1-7du]+$/, 'expected one or more of 1 to 7, d and u'),
});

export type RoomInput = z.infer<typeof roomInput>;
export type CreateRoomInput = z.infer<typeof createRoomInput>;
export type ConfigureRoomInput = z.infer<typeof configureRoomInput>;
export type ActInput = z.infer<typeof actInput>;
