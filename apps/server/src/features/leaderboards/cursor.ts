/** Where a row stands in its board's order. A page begins after one. */
export interface Cursor {
  readonly rank: number;
  readonly timeMs: number;
  readonly playerId: string;
}

export function makeCursor({ rank, timeMs, playerId }: Cursor): string {
  return `${rank}.${timeMs}.${playerId}`;
}

export function parseCursor(text: string): Cursor | undefined {
  const [, rank, timeMs, playerId] = /^(-?\d{1,9})\.(\d{1,10})\.([\w-]{1,64})$/.exec(text) ?? [];
  if (playerId === undefined || Number(timeMs) >= 2 ** 31) return undefined;
  return { rank: Number(rank), timeMs: Number(timeMs), playerId };
}
