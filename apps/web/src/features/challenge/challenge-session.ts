import type { Result } from '@under-par/engine';
import type { ChallengeView, GhostView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import { insist } from '@/api/insist';
import type { Problem } from '@/api/problem';
import { Line, type LineStatus } from '@/features/attempt/line';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { resume } from '@/features/attempt/resume';
import { enter, recallPlayer } from '@/features/players/player';
import { heldChallenge } from '@/features/recall/holds';
import { Store } from '@/state/store';

export interface ChallengeState {
  readonly challenge?: ChallengeView;
  /** When its times remaining were true, by `performance.now()`. */
  readonly receivedAt: number;
  readonly attempt?: RemoteAttempt | undefined;
  readonly ghosts: readonly GhostView[];
  readonly status: LineStatus;
  readonly problem?: Problem | undefined;
}

/** How often the board is read again while it is on show. */
const REFRESH_MS = 10_000;

/** One tab's visit to a challenge. Looking makes no guest, and starts no clock. */
export class ChallengeSession {
  readonly store = new Store<ChallengeState>({ receivedAt: 0, ghosts: [], status: 'up' });
  #signal = AbortSignal.abort();
  #line: Line | undefined;
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #reads = 0;

  constructor(private readonly id: string) {}

  /** Gives the function that ends the visit. */
  open(): () => void {
    const stop = new AbortController();
    const signal = (this.#signal = stop.signal);
    document.addEventListener('visibilitychange', this.#syncIfShown, { signal });
    addEventListener('offline', () => this.#line?.redial(), { signal });
    void recallPlayer();
    void this.#sync();
    return () => {
      stop.abort();
      clearTimeout(this.#alarm);
      this.#hangUp();
    };
  }

  /** Begins the countdown. */
  async start(): Promise<void> {
    const entered = await enter();
    const started = entered.ok
      ? await outcome(api.challenge.start.mutate({ id: this.id }))
      : entered;
    // Even a call that seemed to fail may have started the clock.
    await this.#sync();
    if (!started.ok && !this.store.get().challenge?.begun) {
      this.store.patch({ problem: started.code });
    }
  }

  /** Resigns or signs, after the moves that are still on their way. */
  async end(attempt: RemoteAttempt): Promise<void> {
    await attempt.delivered();
    await this.#insist(() => api.attempt.resign.mutate({ attemptId: attempt.id }));
    await this.#sync();
  }

  readonly #syncIfShown = (): void => {
    if (!document.hidden) void this.#sync();
  };

  async #sync(): Promise<void> {
    const read = ++this.#reads;
    const found = await this.#insist(() => api.challenge.get.query({ id: this.id }));
    if (read !== this.#reads || this.#signal.aborted) return;
    if (found.ok) this.#receive(found.value);
    else this.store.patch({ problem: found.code });
  }

  #receive(challenge: ChallengeView): void {
    const held = this.store.get().attempt;
    const playing = challenge.endsInMs !== null;
    heldChallenge[playing ? 'take' : 'release'](this.id);
    if (!playing) this.#hangUp();
    const attempt = playing ? resume(held, challenge.attempt, this.#dial()) : undefined;
    if (attempt && attempt !== held) this.#syncAtEndOf(attempt);
    this.store.patch({ challenge, attempt, receivedAt: performance.now(), problem: undefined });

    clearTimeout(this.#alarm);
    const dueInMs = challenge.startsInMs ?? challenge.endsInMs ?? REFRESH_MS;
    this.#alarm = setTimeout(this.#syncIfShown, dueInMs + 20);
  }

  #syncAtEndOf(attempt: RemoteAttempt): void {
    const unsubscribe = attempt.store.subscribe(() => {
      if (!attempt.store.get().locked) return;
      unsubscribe();
      // The table shows the last move just before it is sent.
      queueMicrotask(() => void attempt.delivered().then(() => this.#sync()));
    });
  }

  /** The socket is opened only now, because it knows the player by the cookie that it starts with. */
  #dial(): Line {
    if (this.#line) return this.#line;
    const line = (this.#line = new Line((status) => this.store.patch({ status })));
    line.socket
      .on('connect', () => void this.#sync())
      .on('attempt:changed', (view) => {
        const { attempt } = this.store.get();
        if (attempt?.id === view.id) attempt.adopt(view);
      });
    void this.#insist(() => api.challenge.ghosts.query({ id: this.id })).then((ghosts) => {
      if (ghosts.ok) this.store.patch({ ghosts: ghosts.value, problem: undefined });
    });
    return line;
  }

  #hangUp(): void {
    void this.#line?.close(this.store.get().attempt?.delivered());
    this.#line = undefined;
    this.store.patch({ attempt: undefined, status: 'up' });
  }

  #insist<Value>(call: () => Promise<Value>): Promise<Result<Value, Problem>> {
    return insist(
      () => outcome(call()),
      this.#signal,
      (problem) => this.store.patch({ problem }),
    );
  }
}
