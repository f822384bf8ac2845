import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import {
  type LeaderboardInput,
  type LeaderboardRow,
  type LeaderboardView,
  parseRoomCode,
} from '@under-par/protocol';

import { openReplays, type Viewer } from '../attempts';
import type { Environment } from '../environment';
import { fieldSize, makeCursor, parseCursor, placingOf, readPage, type Row } from '../leaderboards';
import { findMemberIds } from '../rooms';
import { findCards } from './entry-store';
import { histogramOf, isFinal, type Leaderboard, leaderboardKey } from './leaderboard';
import { checkDay, isHole } from './round';
import type { Rounds } from './rounds';

type PageError = 'unknown-day' | 'unknown-hole' | 'bad-cursor' | 'unknown-room';
type Links = (row: Row) => Pick<LeaderboardRow, 'replayId' | 'card'>;

const DEFAULT_ROWS = 25;

export class LeaderboardPages {
  constructor(
    private readonly env: Environment,
    private readonly rounds: Rounds,
  ) {}

  /** A page of a leaderboard, with the caller's own row. */
  async read(
    playerId: string | null,
    input: LeaderboardInput,
  ): Promise<Result<LeaderboardView, PageError>> {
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
    const order = { key: leaderboardKey(leaderboard), among, after, playerId };
    const { own, counts, rows: found } = await readPage(db, { ...order, limit: limit + 1 });
    const rows = found.slice(0, limit);
    const last = found.length > limit ? rows.at(-1) : undefined;
    const links = await this.#links(leaderboard, own ? [...rows, own] : rows, { playerId, now });
    const view = (row: Row): LeaderboardRow => {
      const { place, tied } = placingOf(counts, row.rank);
      const { name, score, holes, timeMs } = row;
      return { place, tied, playerId: row.playerId, name, score, holes, timeMs, ...links(row) };
    };
    return ok({
      day: day.value,
      final: isFinal(leaderboard, now),
      rows: rows.map(view),
      me: own && { ...view(own), ...placingOf(counts, own.rank) },
      players: fieldSize(counts),
      histogram: histogramOf(kind, counts, own?.rank),
      next: last ? makeCursor(last) : null,
    });
  }

  /** Each row's way to its replays, as far as they are open to the viewer. */
  async #links(leaderboard: Leaderboard, rows: readonly Row[], viewer: Viewer): Promise<Links> {
    const { db } = this.env;
    if (leaderboard.kind !== 'day' || leaderboard.hole) {
      const ids = rows.flatMap((row) => row.attemptId ?? []);
      const open = await openReplays(db, ids, viewer);
      return ({ attemptId: id }) => ({ replayId: id && open.has(id) ? id : null, card: null });
    }
    const playerIds = rows.map((row) => row.playerId);
    const posted = await findCards(db, playerIds, [leaderboard.day], viewer);
    const results = new Map(
      posted.map(({ playerId, hole, score, cleanScore, replayId }) => [
        `${playerId}/${hole}`,
        { score: leaderboard.clean ? cleanScore : score, replayId },
      ]),
    );
    return ({ playerId }) => ({
      replayId: null,
      card: LEVELS.map((_, index) => results.get(`${playerId}/${index + 1}`) ?? null),
    });
  }
}
