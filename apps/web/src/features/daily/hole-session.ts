import {
  dealView,
  isCleared,
  isStuck,
  ok,
  playLine,
  refuse,
  type Result,
  startPosition,
  unwrap,
} from '@under-par/engine';
import type { AttemptView, Day, RoundView } from '@under-par/protocol';

import { outcome } from '@/api/client';
import { isTemporary, type Problem } from '@/api/problem';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';
import { Store } from '@/state/store';

const ROUND_REFRESH_MS = 30_000;

/** A hole that is open in this tab. Opening it begins or resumes the player's attempt. */
export class HoleSession extends LiveSession<AttemptView> {
  /** The day's round, which has the player's place and the way to the next hole. */
  readonly round = new Store<RoundView | undefined>(undefined);
  #roundsAsked = 0;
  #hasConnected = false;

  constructor(
    transport: Transport,
    private readonly day: Day,
    private readonly hole: number,
  ) {
    super(transport);
  }

  override open(): () => void {
    const close = super.open();
    this.#pollRound(this.signal);
    return close;
  }

  /** Reads the round, and the attempt too if the round's close has ended it: no event says so. */
  async refreshRound(): Promise<void> {
    await this.#readRound();
    const isOver = this.round.get()?.holes[this.hole - 1]?.entry?.final;
    if (isOver && this.store.get().attempt?.store.get().saved.final === false) await this.refresh();
  }

  /** Signs the card, after the moves that are still on their way. The signal withdraws the request. */
  async sign(attempt: RemoteAttempt, signal: AbortSignal): Promise<void> {
    await attempt.delivered();
    if (signal.aborted) return;
    const { sign } = this.transport.api.daily;
    const signed = await this.call(() => sign.mutate({ attemptId: attempt.id }), signal);
    if (signed.ok) this.push(signed.value);
    this.store.patch({ problem: signed.ok || isTemporary(signed.code) ? undefined : signed.code });
  }

  protected read(signal: AbortSignal): Promise<Result<AttemptView, Problem>> {
    const { day, hole, transport } = this;
    // The first connection comes a moment after the first read, so the round is still fresh then.
    const isRoundFresh = this.socket !== undefined && !this.#hasConnected;
    this.#hasConnected = this.socket !== undefined;
    return this.retry(async () => {
      // The day is looked up first, so that a wrong link makes no guest.
      const found = isRoundFresh ? ok(undefined) : await this.#readRound();
      // Nor must a session that has closed meanwhile, as it does when the player is signed out.
      if (signal.aborted) return refuse('unreachable');
      const entered = found.ok && !this.socket ? await transport.enter() : found;
      return entered.ok ? outcome(transport.api.daily.start.mutate({ day, hole })) : entered;
    }, signal);
  }

  protected receive(view: AttemptView): void {
    const before = this.store.get().attempt;
    const attempt = this.show(view, view);
    if (attempt && attempt !== before) this.#readRoundOnResult(attempt);
  }

  #pollRound(signal: AbortSignal): void {
    this.transport.after(ROUND_REFRESH_MS, () => {
      if (signal.aborted) return;
      if (!this.transport.isHidden()) void this.refreshRound();
      this.#pollRound(signal);
    });
  }

  /** A line that ends may post a result, and so change the player's place. */
  #readRoundOnResult({ store }: RemoteAttempt): void {
    let { saved } = store.get();
    store.subscribe(() => {
      if (store.get().saved === saved) return;
      ({ saved } = store.get());
      if (saved.final || hasLineEnded(saved)) void this.#readRound();
    });
  }

  async #readRound(): Promise<Result<RoundView, Problem>> {
    const asked = ++this.#roundsAsked;
    const round = await outcome(this.transport.api.daily.round.query({ day: this.day }));
    if (round.ok && (asked === this.#roundsAsked || !this.round.get())) this.round.set(round.value);
    return round;
  }
}

function hasLineEnded(view: AttemptView): boolean {
  const position = unwrap(
    playLine(startPosition(view.rules, dealView(view, view.seen)), view.line),
  );
  return isCleared(position) || isStuck(position);
}
