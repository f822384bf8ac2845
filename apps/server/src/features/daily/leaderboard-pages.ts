import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import {
  type LeaderboardInput,
  type LeaderboardRow,
  type LeaderboardView,
  parseRoomCode,
  type Place,
} from '@under-par/protocol';

import { replaysOpenTo } from '../attempts';
import type { Environment } from '../environment';
import { fieldSize, makeCursor, parseCursor, placingOf, readPage, type Row } from '../leaderboards';
import { findMemberIds } from '../rooms';
import { findPosted } from './entry-store';
import { histogramOf, isFinal, type Leaderboard, leaderboardKey } from './leaderboard';
import { checkDay, isHole } from './round';
import type { Rounds } from './rounds';

type PageError = 'unknown-day' | 'unknown-hole' | 'bad-cursor' | 'unknown-room';
type ViewerId = string | null;
type Links = (row: Row, viewerId: ViewerId) => Pick<LeaderboardRow, 'replayId' | 'card'>;

const DEFAULT_ROWS = 25;

export class LeaderboardPages {
  constructor(
    private readonly env: Environment,
    private readonly rounds: Rounds,
  ) {}

  /** A page of a leaderboard, with the caller's own row. */
  async read(
    viewerId: ViewerId,
    input: LeaderboardInput,
  ): Promise<Result<LeaderboardView, PageError>> {
    const page = await this.readFor([viewerId], input);
    return page.ok ? ok(page.value(viewerId)) : page;
  }

  /** The same for many viewers, in as many statements as for one. It gives each one's view on request. */
  async readFor(
    viewerIds: readonly ViewerId[],
    input: LeaderboardInput,
  ): Promise<Result<(viewerId: ViewerId) => LeaderboardView, PageError>> {
    const { db, clock } = this.env;
    const { kind = 'day', hole, clean, room, cursor, limit = DEFAULT_ROWS } = input;
    const now = clock.now();
    const day = checkDay(input.day, now);
    if (!day.ok) return day;
    if (hole !== undefined && (kind !== 'day' || !isHole(hole))) return refuse('unknown-hole');
    const after = cursor === undefined ? undefined : parseCursor(cursor);
    if (cursor !== undefined && !after) return refuse('bad-cursor');
    const code = room && parseRoomCode(room);
    const among = code ? await findMemberIds(db, code) : undefined;
    if (room !== undefined && !among) return refuse('unknown-room');

    await this.rounds.runDue(now);
    const leaderboard = { kind, day: day.value, hole, clean };
    const playerIds = [...new Set(viewerIds)].filter((id) => id !== null);
    const order = { key: leaderboardKey(leaderboard), among, after, playerIds };
    const { own, counts, rows: found } = await readPage(db, { ...order, limit: limit + 1 });
    const rows = found.slice(0, limit);
    const last = found.length > limit ? rows.at(-1) : undefined;
    const links = await this.#links(leaderboard, [...rows, ...own], viewerIds, now);
    const ownRows = new Map<ViewerId, Row>(own.map((row) => [row.playerId, row]));
    const placed = rows.map((row) => ({ row, ...placingOf(counts, row.rank) }));
    return ok((viewerId) => {
      const view = (row: Row): Omit<LeaderboardRow, keyof Place> => {
        const { playerId, name, score, holes, timeMs } = row;
        return { playerId, name, score, holes, timeMs, ...links(row, viewerId) };
      };
      const me = ownRows.get(viewerId);
      return {
        day: day.value,
        final: isFinal(leaderboard, now),
        rows: placed.map(({ row, place, tied }) => ({ place, tied, ...view(row) })),
        me: me ? { ...view(me), ...placingOf(counts, me.rank) } : null,
        players: fieldSize(counts),
        histogram: histogramOf(kind, counts, me?.rank),
        next: last ? makeCursor(last) : null,
      };
    });
  }

  /** Each row's way to its replays, as far as they are open to a viewer. */
  async #links(
    { kind, day, hole, clean }: Leaderboard,
    rows: readonly Row[],
    viewerIds: readonly ViewerId[],
    now: Date,
  ): Promise<Links> {
    const { db } = this.env;
    const hasCards = kind === 'day' && !hole;
    const playerIds = rows.map(({ playerId }) => playerId);
    const posted = hasCards && rows.length > 0 ? await findPosted(db, playerIds, [day]) : [];
    const attemptIds = [...rows, ...posted].flatMap(({ attemptId }) => attemptId ?? []);
    const isOpen = await replaysOpenTo(db, attemptIds, viewerIds, now);
    const entries = new Map(posted.map((entry) => [`${entry.playerId}/${entry.hole}`, entry]));
    return ({ playerId, attemptId }, viewerId) => {
      const ifOpen = (id: string | null): string | null => (id && isOpen(id, viewerId) ? id : null);
      if (!hasCards) return { replayId: ifOpen(attemptId), card: null };
      const card = LEVELS.map((_, index) => {
        const entry = entries.get(`${playerId}/${index + 1}`);
        if (!entry) return null;
        return { score: clean ? entry.cleanScore : entry.score, replayId: ifOpen(entry.attemptId) };
      });
      return { replayId: null, card };
    };
  }
}
