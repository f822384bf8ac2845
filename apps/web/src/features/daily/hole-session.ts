import { dealView, isCleared, isStuck, playLine, startPosition, unwrap } from '@under-par/engine';
import type { ActAnswer, ActInput, AttemptView, Day, RoundView } from '@under-par/protocol';

import { api, outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { isPassing } from '@/api/query';
import { Line } from '@/features/attempt/line';
import { savedOutbox } from '@/features/attempt/outbox';
import { type Outbox, RemoteAttempt } from '@/features/attempt/remote-attempt';
import { enter } from '@/features/players/player';
import { Store } from '@/state/store';

export interface HoleState {
  readonly round?: RoundView;
  readonly attempt?: RemoteAttempt;
  /** The attempt as the server last told it. */
  readonly saved?: AttemptView;
  /** Whether the server has every action that the table shows. */
  readonly delivered: boolean;
  readonly connected: boolean;
  /** Why the hole cannot be opened, or the card was not signed. */
  readonly problem?: Problem | undefined;
}

const RETRY_MS = 3000;
const ROUND_REFRESH_MS = 30_000;

/** One tab's stay at a hole. */
export class HoleSession {
  readonly store = new Store<HoleState>({ delivered: true, connected: true });
  #signal = AbortSignal.abort();
  #line: Line | undefined;
  #roundsAsked = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly day: Day,
    private readonly hole: number,
  ) {}

  /** Begins or resumes the attempt. Gives the function that ends the stay. */
  open(): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    this.#signal = signal;
    const refresh = setInterval(() => document.hidden || void this.#readRound(), ROUND_REFRESH_MS);
    document.addEventListener('visibilitychange', () => document.hidden || void this.#sync(), {
      signal,
    });
    void this.#sync();
    return () => {
      stop.abort();
      clearInterval(refresh);
      clearTimeout(this.#retry);
      this.#line?.close();
      this.#line = undefined;
      this.store.set(this.store.initial);
    };
  }

  async sign(attemptId: string): Promise<void> {
    const signed = await outcome(api.daily.sign.mutate({ attemptId }));
    this.store.patch({ problem: signed.ok ? undefined : signed.code });
    if (signed.ok) this.#adopt(signed.value);
  }

  async #sync(): Promise<void> {
    const { day, hole } = this;
    const signal = this.#signal;
    // The day is looked up first, so that a wrong link makes no guest.
    const found = await outcome(api.daily.round.query({ day }));
    const entered = found.ok && !this.#line ? await enter() : found;
    const started = entered.ok ? await outcome(api.daily.start.mutate({ day, hole })) : entered;
    if (signal.aborted) return;
    if (found.ok) this.store.patch({ round: found.value });
    this.store.patch({ problem: started.ok ? undefined : started.code });
    clearTimeout(this.#retry);
    if (started.ok) this.#receive(started.value);
    else if (isPassing(started.code)) this.#retry = setTimeout(() => void this.#sync(), RETRY_MS);
  }

  #receive(view: AttemptView): void {
    const line = (this.#line ??= this.#connect());
    // The server closes the socket when this browser becomes another player.
    if (!line.socket.active) line.socket.connect();
    if (this.store.get().attempt?.id === view.id) {
      this.#adopt(view);
      return;
    }
    const link = {
      send: async (input: ActInput): Promise<ActAnswer> => {
        const answer = await line.act(input);
        if (answer.attempt) this.#note(answer.attempt);
        return answer;
      },
      isUp: line.up.get,
      keep: (outbox: Outbox): void => {
        savedOutbox.write(outbox);
        this.store.patch({ delivered: outbox.sent === '' });
      },
    };
    this.store.patch({ saved: view, attempt: new RemoteAttempt(view, link, savedOutbox.read()) });
  }

  #connect(): Line {
    const line = new Line();
    const sync = (): void => void this.#sync();
    line.up.subscribe(() => this.store.patch({ connected: line.up.get() }));
    line.socket.on('connect', () => line.up.set(true));
    line.socket.on('disconnect', () => {
      sync();
      line.socket.once('connect', sync);
    });
    line.socket.on('attempt:changed', (view) => this.#adopt(view));
    return line;
  }

  #adopt(view: AttemptView): void {
    const { attempt } = this.store.get();
    if (attempt?.id !== view.id) return;
    attempt.adopt(view);
    this.#note(view);
  }

  /** Keeps the server's latest word, and reads the place again when a result may have been posted. */
  #note(view: AttemptView): void {
    const { saved } = this.store.get();
    if (saved?.id !== view.id || saved.final || view.seq < saved.seq) return;
    this.store.patch({ saved: view });
    if (view.final || hasEnded(view)) void this.#readRound();
  }

  async #readRound(): Promise<void> {
    const asked = ++this.#roundsAsked;
    const round = await outcome(api.daily.round.query({ day: this.day }));
    if (round.ok && asked === this.#roundsAsked) this.store.patch({ round: round.value });
  }
}

function hasEnded(view: AttemptView): boolean {
  const position = unwrap(
    playLine(startPosition(view.rules, dealView(view, view.seen)), view.line),
  );
  return isCleared(position) || isStuck(position);
}
