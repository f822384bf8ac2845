import type { Readable, Writable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';

const BAD_INPUT = 2;

/** What the commands use of `process`. */
export interface Terminal {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  exitCode?: number | string | undefined;
}

/** Resolves once the text is written, so that a long job stops for a slow or closed reader. */
export function print(terminal: Terminal, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    terminal.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Writes to standard error, so that standard output stays clean for programs. */
export function note(terminal: Terminal, message: string): void {
  terminal.stderr.write(`note: ${message}\n`);
}

/** Makes the run end as one with bad input, without stopping it. */
export function flagBadInput(terminal: Terminal): void {
  terminal.exitCode = BAD_INPUT;
}

/** Prints an error and flags the input as bad. */
export function reportBadInput(terminal: Terminal, message: string): void {
  terminal.stderr.write(`error: ${message}\n`);
  flagBadInput(terminal);
}

/** A failed call to the operating system, as opposed to a bug. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** The cause alone, such as "permission denied", without the code and the call. */
export function describeSystemError(error: NodeJS.ErrnoException): string {
  if (error.code === 'EISDIR') return 'is a directory';
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}
