import type { View } from './playback';

/** The part of a replay's link that says which moment and comparison to show. */
export interface Bookmark {
  readonly view: View;
  /** With none, a lost game opens at the move that lost it, and any other at the deal. */
  readonly step?: number | undefined;
  /** Another replay's id, or `perfect`. */
  readonly vs?: string | undefined;
}

export const PERFECT = 'perfect';

/** `move=22` is the position just before move 22. Invalid values are ignored. */
export function parseBookmark(search: string): Bookmark {
  const query = new URLSearchParams(search);
  const move = Number.parseInt(query.get('move') ?? '', 10);
  return {
    view: query.get('view') === 'whole' ? 'whole' : 'best',
    step: move > 0 ? move - 1 : undefined,
    vs: /^[\w-]{1,64}/.exec(query.get('vs') ?? '')?.[0],
  };
}

export function replayLink(id: string, bookmark: Partial<Bookmark> = {}): string {
  const { view, step, vs } = bookmark;
  const query = new URLSearchParams({
    ...(view === 'whole' && { view }),
    ...(step !== undefined && { move: String(step + 1) }),
    ...(vs && { vs }),
  }).toString();
  return `/replay/${id}${query && '?'}${query}`;
}

/** An id without any punctuation that a chat program has appended to the link. */
export function readableId(segment: string): string {
  return /^[\w-]{1,64}/.exec(segment)?.[0] ?? '-';
}
