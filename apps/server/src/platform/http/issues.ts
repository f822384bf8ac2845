import type { ZodError } from 'zod';

/** What is wrong with an input, in one line that names each field. */
export function describeIssues(error: ZodError): string {
  return error.issues
    .map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`)
    .join('; ');
}
