import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import type { LeaderboardInput, LeaderboardRow, LeaderboardView } from '@under-par/protocol';

import { replaysOpenTo } from '../attempts';
import type { Environment } from '../environment';
import { readPlacedPage, type Row, rowsOf } from '../leaderboards';
import { findMemberIds } from '../rooms';
import { findPosted } from './entry-store';
import { histogramOf, isFinal, type Leaderboard, leaderboardKey } from './leaderboard';
import { checkDay, isHole } from './round';
import type { Rounds } from './rounds';

type PageError = 'unknown-day' | 'unknown-hole' | 'bad-cursor' | 'unknown-room';
type ViewerId = string | null;
type Links = (row: Row, viewerId: ViewerId) => Pick<LeaderboardRow, 'replayId' | 'card'>;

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
    const { kind = 'day', hole, clean } = input;
    const now = clock.now();
    const day = checkDay(input.day, now);
    if (!day.ok) return day;
    if (hole !== undefined && (kind !== 'day' || !isHole(hole))) return refuse('unknown-hole');
    const among = await findMemberIds(db, input.room);
    if (!among.ok) return among;

    await this.rounds.runDue(now);
    const leaderboard = { kind, day: day.value, hole, clean };
    const field = { key: leaderboardKey(leaderboard), among: among.value };
    const found = await readPlacedPage(db, field, input, viewerIds);
    if (!found.ok) return found;
    const { rows, own, counts } = found.value;
    const links = await this.#links(leaderboard, [...rows, ...own.values()], viewerIds, now);
    return ok((viewerId) => ({
      day: day.value,
      final: isFinal(leaderboard, now),
      ...rowsOf(found.value, viewerId, (row) => {
        const { playerId, name, score, holes, timeMs } = row;
        return { playerId, name, score, holes, timeMs, ...links(row, viewerId) };
      }),
      histogram: histogramOf(kind, counts, own.get(viewerId)?.rank),
    }));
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
