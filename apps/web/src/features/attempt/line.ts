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

import { recallPlayer } from '@/features/players/player';

const ANSWER_MS = 6000;
/** A link can die without a sign, as when a phone is locked. The player is told well before a redial. */
const SILENCE_MS = 2500;
const RETRY_MS = 700;

/** Refusals that say "not now" rather than "no". */
const PASSING: ReadonlySet<EventRefusal['code']> = new Set(['rate-limited', 'server-error']);

/** It is down while a request is going unanswered, too. */
export type LineStatus = 'up' | 'down' | 'too-many-sockets';

/** A socket whose requests are repeated until the server answers them. */
export class Line {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  #status: LineStatus = 'up';
  readonly #closing = new AbortController();
  /** In the back/forward cache, a page must hold no link, and make none. */
  #shelved = false;

  constructor(private onStatus: ((status: LineStatus) => void) | undefined) {
    this.socket = io({
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      // A try that hangs would otherwise hold up the next for 20 s.
      timeout: ANSWER_MS,
      reconnectionDelay: 500,
      reconnectionDelayMax: 2000,
    });
    this.socket
      .on('connect', () => this.#become('up'))
      .on('disconnect', (reason) => {
        this.#become('down');
        // The server closes the socket when this browser has become another player.
        if (reason === 'io server disconnect') void recallPlayer();
      })
      .on('connect_error', ({ message }) =>
        this.#become(message === 'too-many-sockets' ? message : 'down'),
      );
    const { signal } = this.#closing;
    addEventListener('pagehide', () => this.#shelve(true), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.#shelve(false), { signal });
  }

  /** One that is still opening for the first time counts as up. */
  isUp(): boolean {
    return this.socket.connected || this.#status === 'up';
  }

  act(input: ActInput): Promise<ActAnswer> {
    return this.#insist(() => this.socket.timeout(ANSWER_MS).emitWithAck('attempt:act', input));
  }

  /** `isAway` is asked at each try, since a tab can be hidden between two. */
  watch(code: string, isAway: () => boolean): Promise<WatchAnswer> {
    return this.#insist(() => {
      const input = { code, digest: true, away: isAway() };
      return this.socket.timeout(ANSWER_MS).emitWithAck('room:watch', input);
    });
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

  /** Falls silent at once, and hangs up after `delivery`. Requests unanswered by then stay so. */
  async close(delivery?: Promise<void>): Promise<void> {
    this.onStatus = undefined;
    this.socket.off();
    await delivery;
    this.#closing.abort();
    this.socket.close();
  }

  #shelve(shelved: boolean): void {
    this.#shelved = shelved;
    if (shelved) this.socket.disconnect();
    else this.socket.connect();
  }

  #become(status: LineStatus): void {
    if (status !== this.#status) this.onStatus?.((this.#status = status));
  }

  async #insist<Answer extends { ok: true } | EventRefusal>(
    request: () => Promise<Answer>,
  ): Promise<Answer> {
    while (!this.#closing.signal.aborted) {
      // Emitting while offline would be buffered, and arrive later in a burst.
      if (this.socket.connected) {
        const silence = setTimeout(() => this.#become('down'), SILENCE_MS);
        const answer = await request().catch(() => this.redial());
        clearTimeout(silence);
        if (answer && (answer.ok || !PASSING.has(answer.code))) {
          this.#become('up');
          return answer;
        }
        this.#become('down');
      } else if (!this.socket.active && !this.#shelved) {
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
