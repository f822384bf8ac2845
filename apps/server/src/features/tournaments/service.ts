import { ok, refuse, type Result } from '@under-par/engine';
import type {
  AttemptView,
  RefusalCode,
  TournamentCard,
  TournamentHoleInput,
  TournamentLists,
  TournamentPage,
  TournamentView,
} from '@under-par/protocol';

import { Grouper } from '../../platform/db/grouper';
import { type Attempts, attemptView, openReplays } from '../attempts';
import type { Environment } from '../environment';
import type { Boards } from './boards';
import * as entries from './entry-store';
import { join } from './joining';
import { Rush } from './rush';
import { type HoleKey, start, type Started } from './starting';
import { findOpens, findTournamentsOf } from './store';
import { parseId } from './tournament';
import { newsOf, pageOf, rowOf } from './view';

type Answer<Value = TournamentView> = Promise<Result<Value, RefusalCode>>;

/** What anyone can do with a tournament. */
export class Tournaments {
  readonly #joins: Rush<{ id: string }, RefusalCode>;
  readonly #starts: Rush<HoleKey, Started>;
  readonly #ownParts = new Grouper((keys: entries.EntrantKey[]) =>
    entries.findOwnParts(this.env.db, keys),
  );

  constructor(
    private readonly env: Environment,
    private readonly boards: Boards,
    private readonly attempts: Attempts,
  ) {
    const { db, clock } = env;
    this.#joins = new Rush(db, (tx, { id }, playerIds) => join(tx, clock, id, playerIds));
    this.#starts = new Rush(db, (tx, key, playerIds) => start(tx, clock, key, playerIds));
  }

  async get(playerId: string | null, text: string): Answer {
    const { clock, inviteOrigin } = this.env;
    const board = await this.boards.read(parseId(text));
    if (!board) return refuse('unknown-tournament');
    const { id: tournamentId, holes } = board.tournament;
    const own =
      playerId === null ? undefined : await this.#ownParts.add({ tournamentId, playerId });
    const now = clock.now();
    const news = newsOf(board, playerId, { now, inviteOrigin });
    const isClosed = (hole: number): boolean => (holes[hole - 1]?.closesAt ?? now) <= now;
    return ok({
      ...news,
      // A large field's standings can be a moment older than the caller's joining.
      role: own?.removed === false ? 'player' : news.role,
      entries: (own?.entries ?? []).map(({ hole, signed }) => ({
        hole,
        final: signed || isClosed(hole),
      })),
    });
  }

  async page(playerId: string | null, text: string, cursor = '0'): Answer<TournamentPage> {
    if (!/^\d{1,6}$/.test(cursor)) return refuse('bad-cursor');
    const board = await this.boards.read(parseId(text));
    return board ? ok(pageOf(board, playerId, Number(cursor))) : refuse('unknown-tournament');
  }

  async card(viewerId: string | null, text: string, playerId: string): Answer<TournamentCard> {
    const { db, clock } = this.env;
    const board = await this.boards.read(parseId(text));
    if (!board) return refuse('unknown-tournament');
    const standing = board.byPlayer.get(playerId);
    if (!standing) return refuse('unknown-member');
    const own = await this.#ownParts.add({ tournamentId: board.tournament.id, playerId });
    const attemptIds = new Map(own?.entries.map(({ hole, attemptId }) => [hole, attemptId]));
    const viewer = { playerId: viewerId, now: clock.now() };
    const open = await openReplays(db, [...attemptIds.values()], viewer);
    const holes = standing.holes.map((result) => {
      const id = attemptIds.get(result.hole) ?? '';
      return { ...result, replayId: open.has(id) ? id : null };
    });
    const bestHole = holes[0]?.hole ?? null;
    return ok({ ...rowOf(standing), bestHole, holes: holes.sort((a, b) => a.hole - b.hole) });
  }

  async lists(playerId: string | null): Promise<TournamentLists> {
    const { db, clock } = this.env;
    const [[open, pastOpens], mine] = await Promise.all([
      findOpens(db, clock.now()),
      playerId === null ? [] : findTournamentsOf(db, playerId, clock.now()),
    ]);
    return { open: open ?? null, pastOpens, mine };
  }

  /** Anyone may join until it has finished. Joining again changes nothing. */
  async join(playerId: string, text: string): Answer {
    const refusal = await this.#joins.ask({ id: parseId(text) }, playerId);
    return refusal ? refuse(refusal) : this.get(playerId, text);
  }

  /** The player's one attempt at a hole. Only an open one can be begun; any can be resumed. */
  async start(playerId: string, { id: text, hole }: TournamentHoleInput): Answer<AttemptView> {
    // The hole is judged by the time before the read, by which the read has dealt it.
    const now = this.env.clock.now();
    const tournament = await this.boards.upToDate(parseId(text));
    if (!tournament) return refuse('unknown-tournament');
    const { id, holes, organiserId } = tournament;
    const asked = holes.find(({ number }) => number === hole);
    if (!asked) return refuse('no-such-hole');
    if (now < asked.opensAt && !asked.closed) return refuse('hole-not-open');
    // An organiser is a player only if they play.
    const refusal = playerId === organiserId ? await this.#joins.ask({ id }, playerId) : undefined;
    if (refusal) return refuse(refusal);
    const started = (await this.#starts.ask({ id, hole }, playerId)) ?? refuse('not-entered');
    if (!started.ok) return started;
    this.attempts.expect(started.value);
    return ok(attemptView(started.value, this.env.clock.now()));
  }
}
