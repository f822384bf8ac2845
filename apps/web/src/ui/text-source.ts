// Text that a player hands to a page: as a file, by a drop, or by pasting.
import { decodeText, ok, refuse, type Result } from '@under-par/engine';

export type TextSource = File | string;

const FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';

/** A file over the limit is not even read. */
export async function readText(
  source: Blob | string,
  limit: number,
): Promise<Result<string, 'too-large' | 'unreadable'>> {
  if ((typeof source === 'string' ? source.length : source.size) > limit)
    return refuse('too-large');
  if (typeof source === 'string') return ok(source);
  // A folder can be dropped too.
  const buffer = await source.arrayBuffer().catch(() => undefined);
  return buffer ? ok(decodeText(new Uint8Array(buffer))) : refuse('unreadable');
}

interface Listener {
  readonly take: (source: TextSource) => void;
  /** Text up to this length is left to the field that it lands in. More would stall the page. */
  readonly limit: number;
  /** Whether to also call `take` for text that lands in a text area. */
  readonly fromAreas?: boolean;
}

/** Handles text and files dropped or pasted on the page. Returns a function that stops it. */
export function listenForText({ take, limit, fromAreas = false }: Listener): () => void {
  let isOwnDrag = false;
  function receive(event: Event, data: DataTransfer | null): void {
    const source = data?.files[0] ?? data?.getData('text');
    if (!source || isOwnDrag) return;
    const field = event.target instanceof Element ? event.target.closest(FIELDS) : null;
    const isKept = field !== null && typeof source === 'string' && source.length <= limit;
    if (!isKept) event.preventDefault();
    if (!isKept || (fromAreas && field instanceof HTMLTextAreaElement)) take(source);
  }

  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('dragstart', () => (isOwnDrag = true), { signal });
  addEventListener('dragend', () => (isOwnDrag = false), { signal });
  addEventListener('dragover', (event) => isOwnDrag || event.preventDefault(), { signal });
  addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
  addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
  return () => stop.abort();
}
