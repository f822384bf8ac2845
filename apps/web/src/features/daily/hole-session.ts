import {
  dealView,
  isCleared,
  isStuck,
  playLine,
  refuse,
  type Result,
  startPosition,
  unwrap,
} from '@under-par/engine';
import type { AttemptView, Day, RoundView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import { insist } from '@/api/insist';
import type { Problem } from '@/api/problem';
import { isPassing } from '@/api/query';
import { Line, type LineStatus } from '@/features/attempt/line';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { resume } from '@/features/attempt/resume';
import { enter } from '@/features/players/player';
import { Store } from '@/state/store';

export interface HoleState {
  readonly round?: RoundView;
  readonly attempt?: RemoteAttempt | undefined;
  readonly status: LineStatus;
  /** Why the hole cannot be opened, or the card was not signed. */
  readonly problem?: Problem | undefined;
}

const ROUND_REFRESH_MS = 30_000;

/** One tab's stay at a hole. */
export class HoleSession {
  readonly store = new Store<HoleState>({ status: 'up' });
  #line: Line | undefined;
  #roundsAsked = 0;
  #syncing: AbortController | undefined;

  constructor(
    private readonly day: Day,
    private readonly hole: number,
  ) {}

  /** Begins or resumes the attempt. Gives the function that ends the stay. */
  open(): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    const refresh = setInterval(() => document.hidden || void this.refresh(), ROUND_REFRESH_MS);
    document.addEventListener('visibilitychange', () => document.hidden || void this.#sync(), {
      signal,
    });
    addEventListener('offline', () => this.#line?.redial(), { signal });
    void this.#sync();
    return () => {
      stop.abort();
      this.#syncing?.abort();
      clearInterval(refresh);
      void this.#line?.close(this.store.get().attempt?.delivered());
      this.#line = undefined;
      this.store.set(this.store.initial);
    };
  }

  /** Reads the round again, and the attempt too if the round has closed on it: no event says so. */
  async refresh(): Promise<void> {
    await this.#readRound();
    const { round, attempt } = this.store.get();
    const isOver = round?.holes[this.hole - 1]?.entry?.final;
    if (isOver && attempt?.store.get().saved.final === false) await this.#sync();
  }

  /** Signs, after the moves that are still on their way, unless it is withdrawn before then. */
  async sign(attempt: RemoteAttempt, withdrawn: AbortSignal): Promise<void> {
    await attempt.delivered();
    if (withdrawn.aborted) return;
    const call = (): Promise<Result<AttemptView, Problem>> =>
      outcome(api.daily.sign.mutate({ attemptId: attempt.id }));
    const signed = await insist(call, withdrawn, this.#report);
    this.#report(signed.ok || isPassing(signed.code) ? undefined : signed.code);
    if (signed.ok) attempt.adopt(signed.value);
  }

  /** Reads the attempt. A later call takes the place of one that is still trying. */
  async #sync(): Promise<void> {
    this.#syncing?.abort();
    const { signal } = (this.#syncing = new AbortController());
    const started = await insist(() => this.#start(signal), signal, this.#report);
    if (signal.aborted) return;
    this.#report(started.ok ? undefined : started.code);
    if (started.ok) this.#receive(started.value);
  }

  async #start(signal: AbortSignal): Promise<Result<AttemptView, Problem>> {
    const { day, hole } = this;
    // The day is looked up first, so that a wrong link makes no guest.
    const found = await this.#readRound();
    // Nor must a stay that has ended meanwhile, as it does when the player is signed out.
    if (signal.aborted) return refuse('unreachable');
    const entered = found.ok && !this.#line ? await enter() : found;
    return entered.ok ? outcome(api.daily.start.mutate({ day, hole })) : entered;
  }

  #receive(view: AttemptView): void {
    const line = (this.#line ??= this.#connect());
    // The server closes the socket when this browser becomes another player.
    if (!line.socket.active) line.socket.connect();
    const held = this.store.get().attempt;
    const attempt = resume(held, view, line);
    if (attempt && attempt !== held) this.#followResults(attempt);
    this.store.patch({ attempt });
  }

  #connect(): Line {
    const line = new Line((status) => this.store.patch({ status }));
    const sync = (): void => void this.#sync();
    line.socket
      .on('connect', sync)
      .on('disconnect', sync)
      .on('attempt:changed', (view) => {
        const { attempt } = this.store.get();
        if (attempt?.id === view.id) attempt.adopt(view);
      });
    return line;
  }

  /** Reads the place again whenever a result may have been posted. */
  #followResults({ store }: RemoteAttempt): void {
    let { saved } = store.get();
    store.subscribe(() => {
      if (store.get().saved === saved) return;
      ({ saved } = store.get());
      if (saved.final || hasEnded(saved)) void this.#readRound();
    });
  }

  async #readRound(): Promise<Result<RoundView, Problem>> {
    const asked = ++this.#roundsAsked;
    const round = await outcome(api.daily.round.query({ day: this.day }));
    const isLatest = asked === this.#roundsAsked || !this.store.get().round;
    if (round.ok && isLatest) this.store.patch({ round: round.value });
    return round;
  }

  readonly #report = (problem: Problem | undefined): void => this.store.patch({ problem });
}

function hasEnded(view: AttemptView): boolean {
  const position = unwrap(
    playLine(startPosition(view.rules, dealView(view, view.seen)), view.line),
  );
  return isCleared(position) || isStuck(position);
}
