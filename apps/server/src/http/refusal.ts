import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { type RefusalCode, REFUSALS } from '@under-par/protocol';
import type { FastifyReply } from 'fastify';

import { Refusal } from './trpc';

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
