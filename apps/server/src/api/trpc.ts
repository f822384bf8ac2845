import { initTRPC, TRPCError } from '@trpc/server';
import type { Result } from '@under-par/engine';
import type { Rate, RefusalCode, SelfView } from '@under-par/protocol';
import { ZodError } from 'zod';

import type { Caller } from '../features/accounts';
import type { Health } from '../platform/http/health';
import type { Metrics } from '../platform/http/metrics';
import type { RateLimits } from '../platform/http/rate-limits';
import { describeIssues, RateRefusal, Refusal } from '../platform/http/refusal';
import type { JsonText } from '../platform/json-text';
import type { Services } from '../services';

export interface Context {
  readonly services: Services;
  readonly rateLimits: RateLimits;
  readonly metrics: Metrics | undefined;
  readonly health: Health;
  readonly address: string;
  readonly bodyBytes: number;
  readonly cookie: string | undefined;
  readonly caller: Caller | undefined;
  readonly player: SelfView | null;
  /** The player's id, for procedures that strangers may call too. */
  readonly viewerId: string | null;
  readonly setCookies: (cookies: readonly string[]) => void;
  /** What a procedure returns to have its answer sent in pieces. */
  readonly longAnswer: <Value>(text: JsonText<Value>) => Value;
}

function refusalOf(error: TRPCError): RefusalCode {
  if (error instanceof Refusal) return error.refusal;
  if (error.code === 'INTERNAL_SERVER_ERROR') return 'server-error';
  return error.code === 'NOT_FOUND' ? 'unknown-request' : 'bad-input';
}

const t = initTRPC.context<Context>().create({
  // Otherwise errors carry their stack unless NODE_ENV says production.
  isDev: false,
  errorFormatter({ shape, error }) {
    const refusal = refusalOf(error);
    const cause = error.cause instanceof ZodError ? describeIssues(error.cause) : shape.message;
    const message = refusal === 'server-error' ? refusal : cause;
    const details: Refusal['details'] = error instanceof Refusal ? error.details : {};
    return { ...shape, message, data: { ...shape.data, ...details, refusal } };
  },
});

export const router = t.router;

const timedProcedure = t.procedure.use(async ({ ctx, path, next }) => {
  const timed = ctx.metrics?.calls.startTimer({ procedure: path });
  const result = await next();
  timed?.({ outcome: result.ok ? 'ok' : refusalOf(result.error) });
  return result;
});

export const procedure = timedProcedure.use(async ({ ctx, next }) => {
  await limited(ctx, 'calls');
  return next();
});

export const playerProcedure = procedure.use(({ ctx, next }) => {
  if (!ctx.caller) throw new Refusal('no-player', 'call player.enter first, and keep its cookie');
  return next({ ctx: { caller: ctx.caller, player: ctx.caller.player } });
});

export function refuseBanned({ banned }: SelfView): void {
  if (banned) throw new Refusal('banned');
}

/** For ranked play, and for whatever other players would see. */
export const publicPlayProcedure = playerProcedure.use(({ ctx, next }) => {
  refuseBanned(ctx.player);
  return next();
});

export const moderatorProcedure = publicPlayProcedure.use(({ ctx, next }) => {
  if (!ctx.player.moderator) throw new Refusal('not-moderator');
  return next();
});

/**
 * For procedures that send or fetch whole games. A call is counted, and waits for its turn, before
 * its input is parsed, so that one player's many long games are spread thinly over time.
 */
export function gamesProcedure(rate: Rate): typeof playerProcedure {
  return playerProcedure.use(async ({ ctx, signal, next }) => {
    await limited(ctx, rate);
    return ctx.rateLimits.pace(
      ctx.player.id,
      // Otherwise a caller could leave a long queue of bodies in memory, and go.
      () =>
        signal?.aborted ? Promise.reject(new TRPCError({ code: 'CLIENT_CLOSED_REQUEST' })) : next(),
      (result) => ctx.bodyBytes + (result.ok ? JSON.stringify(result.data).length : 0),
    );
  });
}

/** Counts one use: by default the player's, or else the address's. Past the limit, refuses. */
export async function limited(
  ctx: Context,
  rate: Rate,
  key = ctx.viewerId ?? ctx.address,
): Promise<void> {
  const seconds = await ctx.rateLimits.use(rate, key);
  if (seconds > 0) throw new RateRefusal(rate, seconds);
}

/** A service's result as a procedure's answer. */
export async function answer<Value>(pending: Promise<Result<Value, RefusalCode>>): Promise<Value> {
  const result = await pending;
  if (!result.ok) throw new Refusal(result.code);
  return result.value;
}
