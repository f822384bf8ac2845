export interface PostgresAddress {
  readonly connectionString: string;
  /** Prisma's way to name one. Without it, the role's search path decides. */
  readonly schema: string | undefined;
}

/** Reads what pg would ignore or misread in a DATABASE_URL. The rest stays as it was written. */
export function readPostgresUrl(url: string): PostgresAddress {
  // `URL` refuses one with no host, which is how a Unix socket is named.
  const [, base = url, query = ''] = /^(.*?)\?(.*)$/.exec(url) ?? [];
  const given = new URLSearchParams(query);
  const pairs = query.split('&').flatMap((pair) => restate(pair, given));
  return {
    connectionString: `${base}?${pairs.join('&')}`,
    schema: given.get('schema') ?? undefined,
  };
}

function restate(pair: string, given: URLSearchParams): string[] {
  // pg would look for a file of this name. Without one, it trusts the public authorities.
  if (pair === 'sslrootcert=system') return given.has('sslmode') ? [] : ['sslmode=verify-full'];
  if (given.has('uselibpqcompat') || !/^sslmode=(prefer|require|verify-ca)$/.test(pair)) {
    return [pair];
  }
  // Only under an authority of one's own is it safe to pass over the name on a certificate.
  const hasAuthority = (given.get('sslrootcert') ?? 'system') !== 'system';
  if (pair === 'sslmode=verify-ca' && hasAuthority) return [pair, 'uselibpqcompat=true'];
  // pg means this by all three, but warns that it will stop checking certificates one day.
  return ['sslmode=verify-full'];
}
