import { decodeText, refuse } from '@under-par/engine';
import { MAX_FILE_SIZE, parseReplayFile } from '@under-par/engine/replay';

export type ReadReplay = ReturnType<typeof parseReplayFile> | { ok: false; code: 'unreadable' };

/** The replay in a file or in pasted text. A file over the limit is not even read. */
export async function readReplay(source: Blob | string): Promise<ReadReplay> {
  if (typeof source === 'string') return parseReplayFile(source);
  if (source.size > MAX_FILE_SIZE) return refuse('too-large');
  // A folder can be dropped too.
  const buffer = await source.arrayBuffer().catch(() => undefined);
  return buffer ? parseReplayFile(decodeText(new Uint8Array(buffer))) : refuse('unreadable');
}
