import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';

import {
  type BoardError,
  type BoardFault,
  type Deal,
  parseBoard,
  refuse,
  type Result,
} from '@under-par/engine';

import { describeSystemError, isSystemError } from '../system-error';

export const STANDARD_INPUT = '-';

const MAX_BYTES = 1_000_000;

type BoardFile = Result<Deal, BoardError | 'unreadable' | 'empty', BoardFault>;

/** The deal in a file or on standard input, or why there is none. */
export async function readBoard(file: string, stdin: Readable): Promise<BoardFile> {
  let bytes: Buffer | undefined;
  try {
    bytes = await readWithinLimit(file === STANDARD_INPUT ? stdin : createReadStream(file));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return refuse('unreadable', { line: undefined, message: describeSystemError(error) });
  }
  if (!bytes) return refuse('too-large', { line: undefined, message: 'is over 1 MB' });
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.trim() === '') return refuse('empty', { line: undefined, message: 'is empty' });
  return parseBoard(text);
}

/** Stops reading at the limit, since a pipe or a device has no size to ask for and may not end. */
async function readWithinLimit(stream: Readable): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Standard input can be named twice, and is used up by then.
  if (!stream.readable) return Buffer.alloc(0);
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** UTF-16 shows in its byte-order mark or, since a board starts in ASCII, in a zero byte. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
