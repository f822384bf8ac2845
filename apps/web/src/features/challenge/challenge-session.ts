import type { Result } from '@under-par/engine';
import { type ChallengeView, FORMATS, type GhostView } from '@under-par/protocol';

import { outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';
import { followedChallenge } from '@/features/reminders/followed';
import { Store } from '@/state/store';

/** How often the leaderboard is read again while it is on show. */
const REFRESH_MS = 10_000;

/** A challenge that is open in this tab. Opening it makes no guest, and starts no clock. */
export class ChallengeSession extends LiveSession<ChallengeView> {
  readonly ghosts = new Store<readonly GhostView[]>([]);

  constructor(
    transport: Transport,
    private readonly id: string,
  ) {
    super(transport);
  }

  override open(): () => void {
    void this.transport.refreshPlayer();
    return super.open();
  }

  /** Begins the countdown. */
  async start(): Promise<void> {
    const { api, enter } = this.transport;
    const entered = await enter();
    const started = entered.ok
      ? await outcome(api.challenge.start.mutate({ id: this.id }))
      : entered;
    // Even a call that seemed to fail may have started the clock.
    await this.refresh();
    if (!started.ok && !this.store.get().view?.begun) this.store.patch({ problem: started.code });
  }

  /** Resigns or signs, after the moves that are still on their way. */
  async end(attempt: RemoteAttempt): Promise<void> {
    await attempt.delivered();
    await this.call(() => this.transport.api.attempt.resign.mutate({ attemptId: attempt.id }));
    await this.refresh();
  }

  protected read(signal: AbortSignal): Promise<Result<ChallengeView, Problem>> {
    return this.call(() => this.transport.api.challenge.get.query({ id: this.id }), signal);
  }

  protected receive(challenge: ChallengeView): void {
    // This view comes before any handshake, so an old page must notice a new format by itself.
    if (!FORMATS.includes(challenge.format)) {
      this.refused('outdated');
      return;
    }
    const isPlaying = challenge.endsInMs !== null;
    if (isPlaying) {
      followedChallenge.follow(this.id);
      if (!this.socket) void this.#readGhosts();
      this.connect();
    } else {
      followedChallenge.unfollow(this.id);
      this.disconnect();
    }
    const before = this.store.get().attempt;
    const attempt = this.show(challenge, isPlaying ? challenge.attempt : null);
    if (attempt && attempt !== before) this.#refreshAtEndOf(attempt);
    this.refreshIn(challenge.startsInMs ?? challenge.endsInMs ?? REFRESH_MS);
  }

  async #readGhosts(): Promise<void> {
    const ghosts = await this.call(() =>
      this.transport.api.challenge.ghosts.query({ id: this.id }),
    );
    if (ghosts.ok) this.ghosts.set(ghosts.value);
  }

  #refreshAtEndOf(attempt: RemoteAttempt): void {
    const unsubscribe = attempt.store.subscribe(() => {
      if (!attempt.store.get().locked) return;
      unsubscribe();
      // The table shows the last move just before it is sent, so `delivered` must be asked later.
      queueMicrotask(() => void attempt.delivered().then(() => this.refresh()));
    });
  }
}
