import type { IncomingHttpHeaders } from 'node:http';

/** Whether a request comes from one of our pages, or from a program, which sends no Origin. */
export function isOwnOrigin(
  { origin, host }: IncomingHttpHeaders,
  publicUrl: string | undefined,
): boolean {
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
