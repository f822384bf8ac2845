import { expect, test } from 'vitest';

import { readPostgresUrl } from './postgres-url';

test.each([
  ['sslmode=require', 'sslmode=verify-full'],
  ['sslmode=prefer&sslrootcert=ca.pem', 'sslmode=verify-full&sslrootcert=ca.pem'],
  ['sslmode=verify-ca', 'sslmode=verify-full'],
  ['sslmode=verify-ca&sslrootcert=system', 'sslmode=verify-full'],
  ['sslrootcert=system', 'sslmode=verify-full'],
  ['sslmode=verify-ca&sslrootcert=a', 'sslmode=verify-ca&uselibpqcompat=true&sslrootcert=a'],
  ['sslmode=require&uselibpqcompat=true', 'sslmode=require&uselibpqcompat=true'],
  ['host=/run/postgresql&options=-c%20a=b', 'host=/run/postgresql&options=-c%20a=b'],
])('?%s reaches pg as ?%s', (given, meant) => {
  const base = 'postgresql://me:100%@/golf';
  expect(readPostgresUrl(`${base}?${given}`).connectionString).toBe(`${base}?${meant}`);
});
