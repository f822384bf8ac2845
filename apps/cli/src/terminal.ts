import { createReadStream } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';

import { decodeText, ok, refuse, type Result } from '@under-par/engine';

export const BAD_INPUT = 2;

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

const STANDARD_INPUT = '-';
const MAX_BYTES = 1_000_000;

type TextFile = Result<string, 'unreadable' | 'too-large' | 'empty', { message: string }>;

/** What to call a file in a message. */
export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** The text in a file or on standard input, or why there is none. */
export async function readText(file: string, stdin: Readable): Promise<TextFile> {
  let bytes: Buffer | undefined;
  try {
    bytes = await readWithinLimit(file === STANDARD_INPUT ? stdin : createReadStream(file));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return refuse('unreadable', { message: describeSystemError(error) });
  }
  if (!bytes) return refuse('too-large', { message: 'is over 1 MB' });
  const text = decodeText(bytes);
  return text.trim() === '' ? refuse('empty', { message: 'is empty' }) : ok(text);
}

/** Stops reading at the limit, since a pipe or a device has no size to ask for and may not end. */
async function readWithinLimit(stream: Readable): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  // If `-` is given twice, standard input has already been consumed.
  if (!stream.readable) return Buffer.alloc(0);
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
