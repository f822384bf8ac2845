import { getSystemErrorMap } from 'node:util';

/** A failed call to the operating system, as opposed to a bug. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** The cause alone, such as "permission denied", without the code and the call. */
export function describeSystemError(error: NodeJS.ErrnoException): string {
  if (error.code === 'EISDIR') return 'is a directory';
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}
