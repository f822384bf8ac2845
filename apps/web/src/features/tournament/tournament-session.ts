import { ok, type Result } from '@under-par/engine';
import type { AttemptView, TournamentNews, TournamentView } from '@under-par/protocol';

import { outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { isRefused } from '@/api/query';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import type { GameSocket } from '@/features/live/game-socket';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';

/** The server's news of a close comes well within this, so a page seldom has to ask. */
const NEWS_GRACE_MS = 5000;
/** A device's timers drift, and stand still while it sleeps. */
const LONGEST_WAIT_MS = 10 * 60_000;

export interface TournamentState {
  readonly tournament: TournamentView;
  /** When its times remaining were true, by `performance.now()`. */
  readonly at: number;
  /** The hole that is on the table, or why the one that was asked for is not. */
  readonly table?: { readonly hole: number; readonly attempt: AttemptView } | undefined;
  readonly refusal?: { readonly hole: number; readonly problem: Problem } | undefined;
}

/** A tournament that is open in this tab, with one of its holes on the table or none. */
export class TournamentSession extends LiveSession<TournamentState> {
  /** A player who waits in a hidden tab is still called to the next hole. */
  protected override readonly readsWhileHidden = true;
  #hole: number | undefined;
  /** The next read only starts the hole, because a whole field does so in the same second. */
  #isOnlyStarting = false;

  constructor(
    transport: Transport,
    private readonly id: string,
  ) {
    super(transport);
  }

  /** Puts a hole on the table, beginning it if need be, or takes it off. */
  choose(hole: number | undefined): void {
    if (hole === this.#hole) return;
    this.#hole = hole;
    this.#isOnlyStarting = hole !== undefined;
    void this.refresh();
  }

  /** Joins, as a new guest if need be, and under a new name if one is given. Gives any refusal. */
  async join(name: string | undefined): Promise<Problem | undefined> {
    const { api, enter, refreshPlayer } = this.transport;
    const entered = await enter();
    if (!entered.ok) return entered.code;
    if (name && name !== entered.value.name) {
      const renamed = await outcome(api.player.rename.mutate({ name }));
      if (!renamed.ok) return renamed.code;
      void refreshPlayer();
    }
    const joined = await outcome(api.tournament.join.mutate({ id: this.id }));
    // A socket knows the player by the cookie that it was opened with.
    this.disconnect();
    await this.refresh();
    return joined.ok ? undefined : joined.code;
  }

  /** Signs the card, after the moves that are still on their way. */
  async end(attempt: RemoteAttempt): Promise<void> {
    await attempt.delivered();
    const { resign } = this.transport.api.attempt;
    const signed = await this.call(() => resign.mutate({ attemptId: attempt.id }));
    if (signed.ok) attempt.adopt(signed.value);
  }

  protected async read(signal: AbortSignal): Promise<Result<TournamentState, Problem>> {
    const socket = this.connect();
    const hole = this.#hole;
    let state = this.#isOnlyStarting ? this.store.get().view : undefined;
    this.#isOnlyStarting = false;
    if (!state) {
      const found = await socket.watchTournament(this.id, signal);
      if (!found.ok) return found;
      state = { tournament: found.value, at: performance.now() };
    }
    const { tournament, at } = state;
    if (hole === undefined) return ok({ tournament, at });
    const started = await socket.startHole({ id: this.id, hole }, signal);
    if (!started.ok && !isRefused(started.code)) return started;
    return ok(
      started.ok
        ? {
            tournament: withEntry(tournament, hole, started.value),
            at,
            table: { hole, attempt: started.value },
          }
        : { tournament, at, refusal: { hole, problem: started.code } },
    );
  }

  protected override listen(socket: GameSocket): void {
    socket.events.on('tournament:news', (news) => this.#addNews(news));
  }

  protected receive(state: TournamentState): void {
    const before = this.store.get().attempt;
    const attempt = this.show(state, state.table?.attempt ?? null);
    if (attempt && attempt !== before) this.#noteEndOf(attempt);
    const { tournament, at, table, refusal } = state;
    const sinceMs = performance.now() - at;
    const closes = tournament.holes
      .filter(({ closesInMs, void: isVoid }) => !isVoid && closesInMs > 0)
      // A table must lock on time. A board can wait for the news.
      .map(
        ({ hole, closesInMs }) =>
          closesInMs - sinceMs + (hole === table?.hole && !table.attempt.final ? 0 : NEWS_GRACE_MS),
      );
    // This device's timer can be a little ahead of the server's clock.
    const early = refusal?.problem === 'hole-not-open' && tournament.holes[refusal.hole - 1];
    const waits = early ? [early.opensInMs - sinceMs] : closes;
    this.refreshIn(waits.length > 0 ? Math.max(0, Math.min(...waits, LONGEST_WAIT_MS)) : null);
  }

  #addNews(news: TournamentNews): void {
    const state = this.store.get().view;
    if (!state) return;
    const { tournament, table } = state;
    // News has no attempt, so it is read again if the organiser may have ended it.
    const closesInMs = table && news.holes[table.hole - 1]?.closesInMs;
    const isCutShort =
      table && !table.attempt.final && ((closesInMs ?? 0) <= 0 || news.role === 'removed');
    // A large field's standings can be a moment older than this player's joining.
    const role = news.role === 'visitor' ? tournament.role : news.role;
    this.receive({ ...state, tournament: { ...tournament, ...news, role }, at: performance.now() });
    if (isCutShort) void this.refresh();
  }

  /** Marks a hole as played as soon as the server has confirmed its end. */
  #noteEndOf({ id, store }: RemoteAttempt): void {
    const unsubscribe = store.subscribe(() => {
      const { saved: attempt } = store.get();
      const state = this.store.get().view;
      if (!attempt.final) return;
      unsubscribe();
      if (state?.table?.attempt.id !== id || this.signal.aborted) return;
      const { hole } = state.table;
      this.receive({
        ...state,
        tournament: withEntry(state.tournament, hole, attempt),
        table: { hole, attempt },
      });
    });
  }
}

function withEntry(view: TournamentView, hole: number, { final }: AttemptView): TournamentView {
  const others = view.entries.filter((entry) => entry.hole !== hole);
  return { ...view, role: 'player', entries: [...others, { hole, final }] };
}
