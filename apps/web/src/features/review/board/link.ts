import type { View } from './playback';

/** What a replay's link says beyond which replay it is. */
export interface Place {
  readonly view: View;
  /** With none, a lost game opens at the move that lost it, and any other at the deal. */
  readonly step?: number | undefined;
  /** Another replay's id, or `perfect`. */
  readonly vs?: string | undefined;
}

export const PERFECT = 'perfect';

/** `move=22` is the table on which move 22 is about to be made. What makes no sense is let be. */
export function parsePlace(search: string): Place {
  const query = new URLSearchParams(search);
  const move = Number.parseInt(query.get('move') ?? '', 10);
  return {
    view: query.get('view') === 'whole' ? 'whole' : 'best',
    step: move > 0 ? move - 1 : undefined,
    vs: /^[\w-]{1,64}/.exec(query.get('vs') ?? '')?.[0],
  };
}

export function replayLink(id: string, place: Partial<Place> = {}): string {
  const { view, step, vs } = place;
  const query = new URLSearchParams({
    ...(view === 'whole' && { view }),
    ...(step !== undefined && { move: String(step + 1) }),
    ...(vs && { vs }),
  }).toString();
  return `/replay/${id}${query && '?'}${query}`;
}

/** An id without what a chat program may have stuck to the end of its link. */
export function readableId(segment: string): string {
  return /^[\w-]{1,64}/.exec(segment)?.[0] ?? '-';
}
