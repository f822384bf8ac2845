import type {
  ActAnswer,
  ActInput,
  ClientEvents,
  EventRefusal,
  ReactAnswer,
  ReactInput,
  ServerEvents,
  WatchAnswer,
} from '@under-par/protocol';
import { io, type Socket } from 'socket.io-client';

import { Store } from '@/state/store';

const ANSWER_MS = 6000;
/** A link can die without a sign, as when a phone is locked. The player is told well before a redial. */
const SILENCE_MS = 2500;
const RETRY_MS = 700;

/** Refusals that say "not now" rather than "no". */
const PASSING: ReadonlySet<EventRefusal['code']> = new Set(['rate-limited', 'server-error']);

/** A socket whose requests are repeated until the server answers them. */
export class Line {
  /** False while a request is going unanswered, too. */
  readonly up = new Store(true);
  readonly socket: Socket<ServerEvents, ClientEvents>;
  #closed = false;

  constructor() {
    this.socket = io({
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      // A try that hangs would otherwise hold up the next for 20 s.
      timeout: ANSWER_MS,
      reconnectionDelay: 500,
      reconnectionDelayMax: 2000,
    });
    this.socket.on('disconnect', () => this.up.set(false));
    this.socket.on('connect_error', () => this.up.set(false));
  }

  act(input: ActInput): Promise<ActAnswer> {
    return this.#insist(() => this.socket.timeout(ANSWER_MS).emitWithAck('attempt:act', input));
  }

  watch(code: string): Promise<WatchAnswer> {
    const input = { code, digest: true };
    return this.#insist(() => this.socket.timeout(ANSWER_MS).emitWithAck('room:watch', input));
  }

  /** Tried once: a reaction that comes late is worse than none. */
  async react(input: ReactInput): Promise<ReactAnswer | undefined> {
    if (!this.socket.connected) return undefined;
    const answer: unknown = await this.socket
      .timeout(ANSWER_MS)
      .emitWithAck('room:react', input)
      .catch(() => undefined);
    return answer as ReactAnswer | undefined;
  }

  /** Requests that are still unanswered stay so. */
  close(): void {
    this.#closed = true;
    this.socket.off().close();
  }

  async #insist<Answer extends { ok: true } | EventRefusal>(
    request: () => Promise<Answer>,
  ): Promise<Answer> {
    while (!this.#closed) {
      // Emitting while offline would be buffered, and arrive later in a burst.
      if (this.socket.connected) {
        const silence = setTimeout(() => this.up.set(false), SILENCE_MS);
        const answer = await request().catch(() => this.redial());
        clearTimeout(silence);
        if (answer && (answer.ok || !PASSING.has(answer.code))) {
          this.up.set(true);
          return answer;
        }
        this.up.set(false);
      } else if (!this.socket.active) {
        // socket.io gives up by itself when the server turns a handshake down.
        this.socket.connect();
      }
      await this.#pause();
    }
    return new Promise(() => undefined);
  }

  /** A link that is open and silent is dead. Dropping it makes socket.io open another. */
  redial(): undefined {
    if (this.socket.connected) this.socket.disconnect().connect();
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => {
      const resume = (): void => {
        clearTimeout(timer);
        this.socket.off('connect', resume);
        resolve();
      };
      const timer = setTimeout(resume, RETRY_MS);
      this.socket.on('connect', resume);
    });
  }
}
