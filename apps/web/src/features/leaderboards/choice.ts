import { type Day, LEADERBOARD_KINDS, type LeaderboardKind } from '@under-par/protocol';

/** Which leaderboard is shown. A wrong day, hole or room is left for the server to refuse. */
export interface Choice {
  readonly kind: LeaderboardKind;
  readonly day?: Day | undefined;
  readonly hole?: number | undefined;
  readonly clean?: boolean | undefined;
  readonly room?: string | undefined;
}

export function parseChoice(query: Pick<URLSearchParams, 'get' | 'has'>): Choice {
  const kind = LEADERBOARD_KINDS.find((known) => known === query.get('kind')) ?? 'day';
  const text = (name: string): string | undefined => query.get(name)?.slice(0, 64);
  const hole = kind === 'day' ? text('hole') : undefined;
  return {
    kind,
    day: text('day'),
    hole: hole === undefined ? undefined : /^\d$/.test(hole) ? Number(hole) : 0,
    clean: query.has('clean'),
    room: text('room'),
  };
}

export function leaderboardHref({ kind, day, hole, clean, room }: Choice): string {
  const query = new URLSearchParams();
  if (kind !== 'day') query.set('kind', kind);
  if (day !== undefined) query.set('day', day);
  if (kind === 'day' && hole !== undefined) query.set('hole', String(hole));
  if (clean) query.set('clean', '1');
  if (room !== undefined) query.set('room', room);
  return `/leaderboard?${query.toString()}`.replace(/\?$/, '');
}

export function isAllTime(kind: LeaderboardKind): kind is 'perfects' | 'streaks' {
  return kind === 'perfects' || kind === 'streaks';
}
