import { type TRPC_ERROR_CODE_KEY, TRPCError } from '@trpc/server';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { type ClashView, type Rate, type RefusalCode, REFUSALS } from '@under-par/protocol';
import type { FastifyReply } from 'fastify';
import type { ZodError } from 'zod';

const TRPC_CODES: Record<(typeof REFUSALS)[RefusalCode], TRPC_ERROR_CODE_KEY> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  413: 'PAYLOAD_TOO_LARGE',
  415: 'UNSUPPORTED_MEDIA_TYPE',
  429: 'TOO_MANY_REQUESTS',
  500: 'INTERNAL_SERVER_ERROR',
};

/** What some refusals add to `error.data`. */
interface Details {
  readonly retryAfterSeconds?: number;
  readonly clashes?: readonly ClashView[];
}

/** How a coded refusal travels through tRPC, which knows only exceptions. */
export class Refusal extends TRPCError {
  constructor(
    readonly refusal: RefusalCode,
    message: string = refusal,
    readonly details: Details = {},
  ) {
    super({ code: TRPC_CODES[REFUSALS[refusal]], message });
  }
}

export class RateRefusal extends Refusal {
  constructor(
    rate: Rate,
    readonly seconds: number,
  ) {
    super('rate-limited', `too many ${rate}; try again in ${seconds} s`, {
      retryAfterSeconds: seconds,
    });
  }
}

/** Refuses a request before it reaches a procedure, in the shape that a procedure would use. */
export function sendRefusal(
  reply: FastifyReply,
  refusal: RefusalCode,
  message: string,
): FastifyReply {
  const { code } = new Refusal(refusal);
  const httpStatus = REFUSALS[refusal];
  return reply.status(httpStatus).send({
    error: { message, code: TRPC_ERROR_CODES_BY_KEY[code], data: { code, httpStatus, refusal } },
  });
}

/** What is wrong with an input, in one line that names each field. */
export function describeIssues(error: ZodError): string {
  return error.issues
    .map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`)
    .join('; ');
}
