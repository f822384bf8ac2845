import { isUnknownAuthority } from '../certificates';
import { StartError } from '../start-error';

/** By the words of the error, as several have no code. */
const WAYS_OUT: readonly (readonly [RegExp, string])[] = [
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

const NAME_THE_AUTHORITY =
  "Add sslrootcert=FILE to DATABASE_URL, with the certificate of its provider's authority (CA), or set sslmode=no-verify to encrypt without checking who answers";

/** Why a database cannot be used, with the way out if one is known. */
export function explain(problem: string, cause: unknown): StartError {
  const wayOut = isUnknownAuthority(cause)
    ? NAME_THE_AUTHORITY
    : WAYS_OUT.find(([words]) => words.test(String(cause)))?.[1];
  return new StartError(problem, cause, wayOut);
}
