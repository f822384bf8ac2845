import { decodeText, MAX_BOARD_LENGTH, ok, refuse, type Result } from '@under-par/engine';

import type { Fault } from './puzzle';

/** The text of a file, or text that was pasted or dropped. A file over the limit is not read. */
export async function readText(source: Blob | string): Promise<Result<string, string, Fault>> {
  const refusal = (kind: 'too-large' | 'unreadable') => refuse(kind, { cause: { kind } });
  const size = typeof source === 'string' ? source.length : source.size;
  if (size > MAX_BOARD_LENGTH) return refusal('too-large');
  if (typeof source === 'string') return ok(source);
  // A folder can be dropped too.
  const buffer = await source.arrayBuffer().catch(() => undefined);
  return buffer ? ok(decodeText(new Uint8Array(buffer))) : refusal('unreadable');
}

/** Takes what is dropped on the page, or pasted outside its fields. Gives the function that stops. */
export function listenForText(take: (source: Blob | string) => void): () => void {
  function receive(event: Event, data: DataTransfer | null): void {
    const inField =
      event.target instanceof Element && event.target.closest('textarea, [inputmode]');
    const text = data?.getData('text') ?? '';
    // A field keeps its own text, unless there is enough of it to stall the page.
    const source = data?.files[0] ?? (inField && text.length <= MAX_BOARD_LENGTH ? '' : text);
    if (source === '') return;
    event.preventDefault();
    take(source);
  }

  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
  addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
  return () => stop.abort();
}
