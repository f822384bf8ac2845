// DATABASE_URL: how it is read, and what to tell the operator when it does not work.
import { isUnknownAuthority, StartError } from '../start-error';

interface PostgresAddress {
  readonly connectionString: string;
  /** From `?schema=`, as Prisma has it. Without one, the role's search path decides. */
  readonly schema: string | undefined;
}

/** Handles the parameters that pg would ignore or misread, and leaves the rest as they are. */
export function readPostgresUrl(url: string): PostgresAddress {
  // The URL of a Unix socket has no host, so `new URL` would throw.
  const [, base = url, query = ''] = /^(.*?)\?(.*)$/.exec(url) ?? [];
  const given = new URLSearchParams(query);
  const pairs = query.split('&').flatMap((pair) => rewriteForPg(pair, given));
  return {
    connectionString: `${base}?${pairs.join('&')}`,
    schema: given.get('schema') ?? undefined,
  };
}

function rewriteForPg(pair: string, given: URLSearchParams): string[] {
  // pg would look for a file named "system". Given no file, it trusts the system's authorities.
  if (pair === 'sslrootcert=system') return given.has('sslmode') ? [] : ['sslmode=verify-full'];
  if (given.has('uselibpqcompat') || !/^sslmode=(prefer|require|verify-ca)$/.test(pair)) {
    return [pair];
  }
  // verify-ca skips the host name check, which is safe only with a private authority.
  const hasAuthority = (given.get('sslrootcert') ?? 'system') !== 'system';
  if (pair === 'sslmode=verify-ca' && hasAuthority) return [pair, 'uselibpqcompat=true'];
  // pg treats all three as verify-full, but warns that a later version will check less.
  return ['sslmode=verify-full'];
}

/** Matched by message, because several of these errors have no code. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [
    /does not match certificate's altnames/,
    'Use the name on its certificate, or set sslmode=verify-ca&sslrootcert=FILE to check only who signed it',
  ],
  [/does not support SSL/, 'Turn TLS on there, or set sslmode=disable'],
  [/pg_hba\.conf.*no encryption/, 'If it takes only TLS, set sslmode=verify-full'],
  [
    /permission denied for schema/,
    'Let the role create tables there, or give it a schema of its own: CREATE SCHEMA AUTHORIZATION its_name',
  ],
];

const UNKNOWN_AUTHORITY_REMEDY =
  "Add sslrootcert=FILE to DATABASE_URL, with the certificate of its provider's authority (CA), or set sslmode=no-verify to encrypt without checking who answers";

/** Why a database cannot be used, with a remedy if one is known. */
export function databaseError(problem: string, cause: unknown): StartError {
  const remedy = isUnknownAuthority(cause)
    ? UNKNOWN_AUTHORITY_REMEDY
    : REMEDIES.find(([pattern]) => pattern.test(String(cause)))?.[1];
  return new StartError(problem, cause, remedy);
}
