import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';

import { decodeText, ok, refuse, type Result } from '@under-par/engine';

import { describeSystemError, isSystemError } from './terminal';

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
