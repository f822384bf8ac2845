import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import {
  type LeaderboardInput,
  type LeaderboardRow,
  type LeaderboardView,
  parseRoomCode,
} from '@under-par/protocol';

import { openReplays, type Viewer } from '../attempts/access-store';
import { checkDay, isHole } from '../daily/round';
import type { Rounds } from '../daily/rounds';
import type { Environment } from '../environment';
import { type Board, boardKey, isFinal } from './board';
import { makeCursor, parseCursor } from './cursor';
import { Field } from './field';
import { findRoomId, readCards, readPage, type Row } from './store';

type BoardError = 'unknown-day' | 'unknown-hole' | 'bad-cursor' | 'unknown-room';
type Links = (row: Row) => Pick<LeaderboardRow, 'replayId' | 'card'>;

const DEFAULT_ROWS = 25;

export class Boards {
  constructor(
    private readonly env: Environment,
    private readonly rounds: Rounds,
  ) {}

  /** A page of a board, with the caller's own row. */
  async read(
    playerId: string | null,
    input: LeaderboardInput,
  ): Promise<Result<LeaderboardView, BoardError>> {
    const { db, clock } = this.env;
    const { kind = 'day', hole, clean, room, cursor, limit = DEFAULT_ROWS } = input;
    const now = clock.now();
    const day = checkDay(input.day, now);
    if (!day.ok) return day;
    if (hole !== undefined && (kind !== 'day' || !isHole(hole))) return refuse('unknown-hole');
    const after = cursor === undefined ? undefined : parseCursor(cursor);
    if (cursor !== undefined && !after) return refuse('bad-cursor');
    const code = room && parseRoomCode(room);
    const roomId = code ? await findRoomId(db, code) : undefined;
    if (room !== undefined && !roomId) return refuse('unknown-room');

    await this.rounds.runDue(now);
    const board = { kind, day: day.value, hole, clean };
    const order = { board: boardKey(board), roomId, after, playerId };
    const { own, tally, rows: found } = await readPage(db, { ...order, limit: limit + 1 });
    const rows = found.slice(0, limit);
    const last = found.length > limit ? rows.at(-1) : undefined;
    const field = new Field(kind, tally);
    const links = await this.#links(board, own ? [...rows, own] : rows, { playerId, now });
    const view = (row: Row): LeaderboardRow => {
      const { place, tied } = field.placing(row.rank);
      const { name, score, holes, timeMs } = row;
      return { place, tied, playerId: row.playerId, name, score, holes, timeMs, ...links(row) };
    };
    return ok({
      day: day.value,
      final: isFinal(board, now),
      rows: rows.map(view),
      me: own && { ...view(own), ...field.placing(own.rank) },
      players: field.size,
      histogram: field.histogram(own?.rank),
      next: last ? makeCursor(last) : null,
    });
  }

  /** Each row's way to its replays, as far as they are open to the viewer. */
  async #links(board: Board, rows: readonly Row[], viewer: Viewer): Promise<Links> {
    const { db } = this.env;
    if (board.kind !== 'day' || board.hole) {
      const open = await openReplays(
        db,
        rows.flatMap((row) => row.attemptId ?? []),
        viewer,
      );
      return ({ attemptId: id }) => ({ replayId: id && open.has(id) ? id : null, card: null });
    }
    const posted = await readCards(
      db,
      rows.map((row) => row.playerId),
      [board.day],
      viewer,
    );
    const results = new Map(
      posted.map(({ playerId, hole, score, cleanScore, replayId }) => [
        `${playerId}/${hole}`,
        { score: board.clean ? cleanScore : score, replayId },
      ]),
    );
    return ({ playerId }) => ({
      replayId: null,
      card: LEVELS.map((_, index) => results.get(`${playerId}/${index + 1}`) ?? null),
    });
  }
}
