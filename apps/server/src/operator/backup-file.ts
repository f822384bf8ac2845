// A backup is gzipped JSON lines: a header, each table's name and then its rows, and an end mark.
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

import * as z from 'zod';

import { StartError } from '../platform/start-error';

export const FORMAT = { format: 'under-par-backup', version: 1 } as const;

const header = z.object({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  /** The generated secret, without which no guest's cookie would be valid. */
  secret: z.string().nullable(),
});

export type Header = z.infer<typeof header>;

export type Part =
  | { readonly header: Header }
  /** Each row is a JSON text. */
  | { readonly table: string; readonly rows: readonly string[] };

/** A row that holds a long game takes 200 kB, and a part is one statement. */
const ROWS_IN_PART = 200;
/** No row is nearly this long, so a file with a longer line is not a backup. */
const LONGEST_LINE = 1024 * 1024;

/** A backup's header, and then its rows. It throws at the end of a file that is cut short. */
export async function* readBackup(path: string): AsyncGenerator<Part> {
  const refusal = (problem: string, cause?: unknown): StartError =>
    new StartError(`${path} ${problem}`, cause);
  let table: string | undefined;
  let rows: string[] = [];
  // The rows read so far, or -1 before the header.
  let count = -1;
  let ended = false;
  try {
    for await (const line of readLines(path)) {
      if (count < 0) {
        yield { header: parseHeader(line, refusal) };
        count = 0;
      } else if (line.startsWith('{') && table !== undefined) {
        count++;
        if (rows.push(line) === ROWS_IN_PART) yield { table, rows: rows.splice(0) };
      } else {
        if (table !== undefined && rows.length > 0) yield { table, rows };
        const [word, value] = mark.parse(JSON.parse(line));
        table = word === 'table' ? value : undefined;
        rows = [];
        // The end mark states how many rows the file should have.
        ended = value === count;
      }
    }
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw refusal(count < 0 ? 'cannot be read as a backup' : 'is damaged', error);
  }
  if (!ended) throw refusal(count < 0 ? 'is empty' : 'is incomplete');
}

const mark = z.union([
  z.tuple([z.literal('table'), z.string()]),
  z.tuple([z.literal('end'), z.int()]),
]);

function parseHeader(line: string, refusal: (problem: string) => StartError): Header {
  if (line.includes('\0')) throw refusal('is UTF-16 or not text: save it as UTF-8');
  if (!line.startsWith(`{"format":"${FORMAT.format}"`)) throw refusal('is not an Under Par backup');
  const found = z.looseObject({ version: z.number() }).parse(JSON.parse(line));
  if (found.version > FORMAT.version) throw refusal('is from a later version: upgrade Under Par');
  return header.parse(found);
}

/** The lines that are not blank, whether or not someone has unpacked the file. */
async function* readLines(path: string): AsyncGenerator<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const bytes = createReadStream(path);
  // The callback can ignore an error, because reading the last stream throws it too.
  const text =
    buffer.readUInt16BE() === 0x1f8b ? pipeline(bytes, createGunzip(), () => undefined) : bytes;
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of text) {
    const lines = (rest + decoder.decode(chunk as Buffer, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new Error('a line is too long');
    yield* lines.filter((line) => line.trim() !== '');
  }
  if (rest.trim() !== '') yield rest;
}
