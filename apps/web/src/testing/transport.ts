import { EventEmitter } from 'node:events';

import { createTRPCClient, TRPCClientError, type TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { ok } from '@under-par/engine';
import type { RefusalCode, SelfView } from '@under-par/protocol';
import type { AppRouter } from '@under-par/server';

import type { Outbox } from '@/features/attempt/remote-attempt';
import type { PageEvent, RawSocket, Transport } from '@/features/live/transport';

const CALL_TIMEOUT_MS = 15_000;

/** A network in simulated time, on which each packet takes 10 ms. */
export class Network {
  now = 0;
  readonly #timers = new Set<{ at: number; work: () => unknown }>();

  after(ms: number, work: () => unknown) {
    const timer = { at: this.now + ms, work };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  send(deliver: () => unknown) {
    this.after(10, deliver);
  }

  /** Lets time pass. It stands still while a timer's work is awaited. */
  async run(ms: number) {
    const end = this.now + ms;
    for (;;) {
      // Lets whatever awaited an answer take its next step.
      await new Promise(setImmediate);
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.now = next?.at ?? end;
      if (!next) return;
      this.#timers.delete(next);
      await next.work();
    }
  }
}

/** The far end of a simulated network. */
export interface Server {
  /** Answers a procedure or a socket event. A procedure is refused by throwing `refusal(code)`. */
  answer: (name: string, input: unknown) => unknown;
  refuseHandshake?: (auth: unknown) => RefusalCode | undefined;
}

export function refusal(code: RefusalCode) {
  return TRPCClientError.from({ error: { message: code, code: -32000, data: { refusal: code } } });
}

/** One load of a page, as a live session sees it. */
export class FakeTransport implements Transport {
  readonly api = createTRPCClient<AppRouter>({ links: [this.#link()] });
  readonly sockets: FakeSocket[] = [];
  hidden = false;
  /** Once set, the page is gone as if it had crashed: no timer fires, and no answer arrives. */
  unloaded = false;
  readonly #page = new EventTarget();

  constructor(
    readonly network: Network,
    readonly server: Server,
    private readonly playerId: string,
    /** The browser's storage, which outlasts a page. */
    private readonly outboxes = new Map<string, Outbox>(),
  ) {}

  enter = () => Promise.resolve(ok({ id: this.playerId } as SelfView));
  refreshPlayer = () => Promise.resolve(ok(null));
  claimOutbox = (attemptId: string) => this.outboxes.get(attemptId);
  saveOutbox = (outbox: Outbox) => void this.outboxes.set(outbox.attemptId, outbox);
  isHidden = () => this.hidden;
  after = (ms: number, work: () => void) => this.network.after(ms, () => this.unloaded || work());

  onPage = (event: PageEvent, listener: () => void, signal: AbortSignal) =>
    this.#page.addEventListener(event, listener, { signal });

  openSocket: Transport['openSocket'] = ({ auth, timeout }) => {
    const socket = new FakeSocket(this, auth, timeout!).connect();
    this.sockets.push(socket);
    return socket as unknown as RawSocket;
  };

  fire(event: PageEvent) {
    this.#page.dispatchEvent(new Event(event));
  }

  setHidden(hidden: boolean) {
    this.hidden = hidden;
    this.fire('visibilitychange');
  }

  /** Takes a request to the server and its answer back, unless the time runs out first. */
  roundTrip(timeoutMs: number, serve: () => unknown) {
    return new Promise((resolve, reject) => {
      this.after(timeoutMs, () => reject(new Error('timed out')));
      this.network.send(async () => {
        const answer = Promise.resolve().then(serve);
        await Promise.allSettled([answer]);
        this.network.send(() => this.unloaded || answer.then(resolve, reject));
      });
    });
  }

  #link(): TRPCLink<AppRouter> {
    return () =>
      ({ op }) =>
        observable((observer) => {
          this.roundTrip(CALL_TIMEOUT_MS, () => this.server.answer(op.path, op.input)).then(
            (data) => observer.next({ result: { data } }),
            (error: unknown) => observer.error(TRPCClientError.from(error as Error)),
          );
        });
  }
}

/** Behaves as socket.io's client does, as far as `GameSocket` uses it. */
class FakeSocket extends EventEmitter {
  connected = false;
  /** Whether it is connected, or trying to be. */
  active = false;
  handshakes = 0;
  readonly #unanswered = new Set<(error: Error) => void>();

  constructor(
    private readonly page: FakeTransport,
    private readonly auth: unknown,
    private readonly handshakeMs: number,
  ) {
    super();
  }

  connect() {
    this.active = true;
    const number = ++this.handshakes;
    const isCurrent = () => this.active && number === this.handshakes;
    this.page
      .roundTrip(this.handshakeMs, () => this.page.server.refuseHandshake?.(this.auth))
      .then(
        (refused) => {
          if (!isCurrent()) return;
          this.active = this.connected = !refused;
          if (refused) this.emit('connect_error', new Error(refused as RefusalCode));
          else this.emit('connect');
        },
        () => isCurrent() && this.connect(),
      );
    return this;
  }

  disconnect(reason = 'io client disconnect') {
    const wasConnected = this.connected;
    this.active = this.connected = false;
    if (wasConnected) this.emit('disconnect', reason);
    for (const reject of this.#unanswered) reject(new Error('disconnected'));
    this.#unanswered.clear();
    return this;
  }

  override off(event?: string | symbol, listener?: () => void) {
    return event && listener ? super.off(event, listener) : this.removeAllListeners();
  }

  timeout(ms: number) {
    const emitWithAck = (event: string, input: unknown) =>
      new Promise((resolve, reject) => {
        this.#unanswered.add(reject);
        this.page.roundTrip(ms, () => this.page.server.answer(event, input)).then(resolve, reject);
      });
    return { emitWithAck };
  }

  /** Sends an event from the server. */
  tell(event: string, payload?: unknown) {
    this.page.network.send(
      () => this.connected && !this.page.unloaded && this.emit(event, payload),
    );
  }
}
