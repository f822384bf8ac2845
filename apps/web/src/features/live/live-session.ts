import type { Result } from '@under-par/engine';
import type { AttemptView } from '@under-par/protocol';

import { outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { lostMoves } from '@/features/attempt/outbox';
import { type AttemptChannel, RemoteAttempt } from '@/features/attempt/remote-attempt';
import { Store } from '@/state/store';

import { GameSocket, retry, type SocketStatus } from './game-socket';
import type { Transport } from './transport';

export interface LiveState<View> {
  readonly view?: View | undefined;
  /** When the view's times remaining were true, by `performance.now()`, which ignores a wrong clock. */
  readonly receivedAt: number;
  /** The player's attempt, while it is on the table. */
  readonly attempt?: RemoteAttempt | undefined;
  readonly status: SocketStatus;
  /** Why the latest call failed. */
  readonly problem?: Problem | undefined;
}

const RETRY_MS = 1500;
/** A timer can run a little fast, and the server would then give the same answer again. */
const MARGIN_MS = 50;

/**
 * Keeps one tab's view of a room, the queue or another contest up to date, with the player's attempt at it.
 *
 * Events can be lost, so the view is read again whenever one may have been: on every connect and
 * disconnect, when the tab is shown, and when something is due. A subclass says how to `read` its
 * view, and what to do when it `receive`s one.
 */
export abstract class LiveSession<View> {
  readonly store = new Store<LiveState<View>>({ receivedAt: 0, status: 'up' });
  /** None until `connect`. */
  protected socket: GameSocket | undefined;
  /** Aborted while the session is closed. */
  protected signal = AbortSignal.abort();
  /** Whether a hidden tab keeps reading. Otherwise it catches up when it is shown. */
  protected readonly readsWhileHidden: boolean = false;
  #isStale = false;
  #reading: Promise<void> | undefined;
  #currentRead: AbortController | undefined;
  #cancelTimer: (() => void) | undefined;

  constructor(protected readonly transport: Transport) {}

  /** Starts following the view. Returns the function that stops, after which it can be opened again. */
  open(): () => void {
    const stop = new AbortController();
    this.signal = stop.signal;
    const onVisibility = (): void => {
      if (this.#shouldRead()) this.#restartRead();
    };
    this.transport.onPage('visibilitychange', onVisibility, stop.signal);
    void this.refresh();
    return () => {
      stop.abort();
      this.#currentRead?.abort();
      this.#cancelTimer?.();
      this.disconnect();
    };
  }

  /** Reads the view. One read runs at a time, and calls that come meanwhile share one more. */
  refresh(): Promise<void> {
    if (this.signal.aborted) return Promise.resolve();
    this.#isStale = true;
    return (this.#reading ??= this.#readUntilFresh());
  }

  /** Takes a view that came without a read. A read in flight may be older, so it is made again. */
  push(view: View): void {
    if (this.signal.aborted) return;
    if (this.#reading) this.#restartRead();
    this.receive(view);
  }

  /** Fetches the view, retrying until the signal aborts. */
  protected abstract read(signal: AbortSignal): Promise<Result<View, Problem>>;

  /** Handles each view, read or pushed, usually by calling `show`. */
  protected abstract receive(view: View): void;

  /** Sets up a new socket, such as by listening to its events. */
  protected listen?(socket: GameSocket): void;

  /** Handles a read that the server refused. */
  protected refused(problem: Problem): void {
    this.store.patch({ problem });
  }

  /** Publishes a view. Its attempt goes on the table, or updates the one there, which is returned. */
  protected show(view: View, attemptView: AttemptView | null): RemoteAttempt | undefined {
    const attempt = attemptView ? this.#attemptFor(attemptView) : undefined;
    this.store.patch({ view, attempt, receivedAt: performance.now() });
    return attempt;
  }

  /** Reads again when something is next due, in place of any earlier such plan. */
  protected refreshIn(ms: number | null): void {
    this.#cancelTimer?.();
    if (ms === null) return;
    this.#cancelTimer = this.transport.after(ms + MARGIN_MS, () => {
      if (this.#shouldRead()) void this.refresh();
    });
  }

  /** Calls a procedure that is safe to repeat. See `retry`. */
  protected call<Value>(
    procedure: () => Promise<Value>,
    signal = this.signal,
  ): Promise<Result<Value, Problem>> {
    return this.retry(() => outcome(procedure()), signal);
  }

  /** Repeats a request until it is accepted or refused, and shows why it is failing meanwhile. */
  protected async retry<Value>(
    request: () => Promise<Result<Value, Problem>>,
    signal: AbortSignal,
  ): Promise<Result<Value, Problem>> {
    const pause = (problem: Problem): Promise<void> => {
      this.store.patch({ problem });
      return new Promise((resolve) => this.transport.after(RETRY_MS, resolve));
    };
    const result = await retry(request, pause, signal);
    if (result.ok && !signal.aborted) this.store.patch({ problem: undefined });
    return result;
  }

  /** The socket, opened on first use. It knows the player by the cookie at that time, so enter first. */
  protected connect(): GameSocket {
    this.socket?.reopen();
    if (this.socket) return this.socket;
    const socket = new GameSocket(this.transport, (status) => this.store.patch({ status }));
    socket.events
      .on('connect', () => this.#restartRead())
      .on('disconnect', (reason) => {
        // The server closes the socket when this browser has become another player.
        if (reason === 'io server disconnect') void this.transport.refreshPlayer();
        void this.refresh();
      })
      .on('attempt:changed', (view) => {
        const { attempt } = this.store.get();
        if (attempt?.id === view.id) attempt.adopt(view);
      });
    this.socket = socket;
    this.listen?.(socket);
    return socket;
  }

  /** Takes the attempt off the table. Its socket stays open until its moves are delivered. */
  protected disconnect(): void {
    void this.socket?.close(this.store.get().attempt?.delivered());
    this.socket = undefined;
    this.store.patch({ attempt: undefined, status: 'up' });
  }

  #shouldRead(): boolean {
    return this.readsWhileHidden || !this.transport.isHidden();
  }

  /** Reads now. A read in flight is abandoned, as it may be stuck on a connection that has died. */
  #restartRead(): void {
    this.#currentRead?.abort();
    void this.refresh();
  }

  async #readUntilFresh(): Promise<void> {
    try {
      while (this.#isStale && !this.signal.aborted) {
        this.#isStale = false;
        const { signal } = (this.#currentRead = new AbortController());
        const abandoned = new Promise<undefined>((resolve) => {
          signal.onabort = () => resolve(undefined);
        });
        const result = await Promise.race([this.read(signal), abandoned]);
        if (!result || signal.aborted) continue;
        if (result.ok) this.receive(result.value);
        else this.refused(result.code);
      }
    } finally {
      this.#reading = undefined;
    }
  }

  #attemptFor(view: AttemptView): RemoteAttempt {
    const socket = this.connect();
    const { attempt } = this.store.get();
    if (attempt?.id === view.id) {
      attempt.adopt(view);
      return attempt;
    }
    const channel: AttemptChannel = {
      send: (input) => socket.act(input),
      isUp: () => socket.isUp(),
      save: this.transport.saveOutbox,
      reportLoss: (loss) => lostMoves.set(loss),
    };
    return new RemoteAttempt(view, channel, this.transport.claimOutbox(view.id));
  }
}
