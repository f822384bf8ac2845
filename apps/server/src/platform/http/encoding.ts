import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyRequest } from 'fastify';

export type Encoding = 'br' | 'gzip';

/** Brotli, if the client takes both. */
export function acceptedEncoding({ headers }: FastifyRequest): Encoding | undefined {
  return negotiate<Encoding>(headers['accept-encoding'] ?? '', ['br', 'gzip']) ?? undefined;
}
