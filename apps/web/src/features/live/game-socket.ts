import { ok, refuse, type Result } from '@under-par/engine';
import {
  type ActAnswer,
  type ActInput,
  applyRoomPatch,
  type AttemptView,
  type LeaderboardAnswer,
  type LeaderboardInput,
  PROTOCOL_VERSION,
  type QueueAnswer,
  type QueueView,
  type ReactAnswer,
  type ReactInput,
  type RoomView,
  type TournamentAnswer,
  type TournamentHoleInput,
  type TournamentView,
  type WatchAnswer,
} from '@under-par/protocol';

import { isTemporary, type Problem } from '@/api/problem';

import type { RawSocket, Transport } from './transport';

/** A request that is unanswered for this long is given up, and the connection is replaced. */
const ANSWER_MS = 6000;
/** A connection can die silently, as when a phone is locked. The player is told after this long. */
const SILENCE_MS = 2500;
const RETRY_MS = 700;

const UNREACHABLE = refuse('unreachable');

/** `down` includes a request going unanswered. The last two are refusals of the handshake. */
export type SocketStatus = 'up' | 'down' | 'too-many-sockets' | 'outdated';

/** The socket to the server. It reconnects by itself, and repeats requests until they are answered. */
export class GameSocket {
  readonly #socket: RawSocket;
  /** Aborted for good once the socket is closed, or refused as outdated. */
  readonly #life = new AbortController();
  #status: SocketStatus = 'up';
  /** A page in the back/forward cache must hold no connection, and open none. */
  #isPageCached = false;
  /** The room as this connection was last sent it, which the next patch builds on. */
  #lastSent: { readonly room: RoomView; readonly version: number } | undefined;

  constructor(
    private readonly transport: Transport,
    private onStatus?: (status: SocketStatus) => void,
  ) {
    this.#socket = transport.openSocket({
      auth: { protocol: PROTOCOL_VERSION },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      // By default, a try that hangs would hold up the next for 20 s.
      timeout: ANSWER_MS,
      reconnectionDelay: 500,
      reconnectionDelayMax: 2000,
    });
    this.#trackStatus();
    const { signal } = this.#life;
    transport.onPage('offline', () => this.#replaceConnection(), signal);
    transport.onPage('pagehide', () => this.#setPageCached(true), signal);
    transport.onPage('pageshow', () => this.#setPageCached(false), signal);
  }

  /** Where to listen to the server's events. */
  get events(): Pick<RawSocket, 'on'> {
    return this.#socket;
  }

  /** A socket that is still opening for the first time counts as up. */
  isUp(): boolean {
    return this.#socket.connected || this.#status === 'up';
  }

  act(input: ActInput): Promise<ActAnswer> {
    const emit = (): Promise<ActAnswer> =>
      this.#socket.timeout(ANSWER_MS).emitWithAck('attempt:act', input);
    // With no signal to stop the retries, only the server's own answer can come back.
    return this.#request(emit) as Promise<ActAnswer>;
  }

  /** Reads a room and subscribes to it. `isAway` is asked at each try, as it can change between two. */
  async watch(
    code: string,
    isAway: () => boolean,
    signal: AbortSignal,
  ): Promise<Result<RoomView, Problem>> {
    const answer = await this.#request(async () => {
      const input = { code, digest: true, away: isAway(), patches: true };
      const given = await (this.#socket
        .timeout(ANSWER_MS)
        .emitWithAck('room:watch', input) as Promise<WatchAnswer>);
      this.#lastSent = given.ok ? given : undefined;
      return given;
    }, signal);
    return answer.ok ? ok(answer.room) : answer;
  }

  /** At each change of the watched room, calls `show` with its view, or else `read` to ask for it. */
  followRoom(show: (room: RoomView) => void, read: () => unknown): void {
    this.#socket
      .on('room:changed', () => void read())
      .on('disconnect', () => (this.#lastSent = undefined))
      .on('room:patch', (patch) => {
        const { version } = patch;
        if (this.#lastSent?.version !== version - 1) return void read();
        this.#lastSent = { room: applyRoomPatch(this.#lastSent.room, patch), version };
        show(this.#lastSent.room);
      });
  }

  /** Reads a page of a leaderboard, and subscribes to it in place of any other. */
  watchLeaderboard(
    input: LeaderboardInput,
    signal: AbortSignal,
  ): Promise<LeaderboardAnswer | typeof UNREACHABLE> {
    const emit = (): Promise<LeaderboardAnswer> =>
      this.#socket.timeout(ANSWER_MS).emitWithAck('leaderboard:watch', input);
    return this.#request(emit, signal);
  }

  /** Reads the player's place in the queue, and keeps it for as long as this socket is connected. */
  async watchQueue(signal: AbortSignal): Promise<Result<QueueView, Problem>> {
    const emit = (): Promise<QueueAnswer> =>
      this.#socket.timeout(ANSWER_MS).emitWithAck('queue:watch', {});
    const answer = await this.#request(emit, signal);
    return answer.ok ? ok(answer.queue) : answer;
  }

  /** Reads a tournament, and subscribes to it in place of any other. */
  async watchTournament(id: string, signal: AbortSignal): Promise<Result<TournamentView, Problem>> {
    const emit = (): Promise<TournamentAnswer> =>
      this.#socket.timeout(ANSWER_MS).emitWithAck('tournament:watch', { id });
    const answer = await this.#request(emit, signal);
    return answer.ok ? ok(answer.tournament) : answer;
  }

  /** Begins or resumes a tournament's hole. The standings then wait until the next watch. */
  async startHole(
    input: TournamentHoleInput,
    signal: AbortSignal,
  ): Promise<Result<AttemptView, Problem>> {
    const emit = (): Promise<ActAnswer> =>
      this.#socket.timeout(ANSWER_MS).emitWithAck('tournament:start', input);
    const answer = await this.#request(emit, signal);
    return answer.ok ? ok(answer.attempt) : answer;
  }

  /** Tried only once, because a reaction that comes late is worse than none. */
  async react(input: ReactInput): Promise<Answer> {
    if (!this.#socket.connected) return UNREACHABLE;
    const answer = this.#socket.timeout(ANSWER_MS).emitWithAck('room:react', input);
    return (answer as Promise<ReactAnswer>).catch(() => UNREACHABLE);
  }

  /** socket.io stops reconnecting once the server has refused or closed the socket. This restarts it. */
  reopen(): void {
    if (!this.#socket.active && !this.#isPageCached && !this.#life.signal.aborted) {
      this.#socket.connect();
    }
  }

  /** Drops its listeners at once, and disconnects after `delivery`. */
  async close(delivery?: Promise<void>): Promise<void> {
    this.onStatus = undefined;
    this.#socket.off();
    this.#trackStatus();
    await delivery;
    this.#life.abort();
    this.#socket.disconnect();
  }

  #trackStatus(): void {
    this.#socket
      .on('connect', () => this.#setStatus('up'))
      .on('disconnect', () => this.#setStatus('down'))
      .on('connect_error', ({ message }) => {
        const isRefusal = message === 'too-many-sockets' || message === 'outdated';
        this.#setStatus(isRefusal ? message : 'down');
        // Only a reload can cure this, so there is no point in trying again.
        if (message === 'outdated') this.#life.abort();
      });
  }

  #setStatus(status: SocketStatus): void {
    if (status === this.#status || this.#life.signal.aborted) return;
    this.#status = status;
    this.onStatus?.(status);
  }

  #setPageCached(isCached: boolean): void {
    this.#isPageCached = isCached;
    if (isCached) this.#socket.disconnect();
    else this.reopen();
  }

  #replaceConnection(): void {
    if (!this.#socket.connected) return;
    this.#socket.disconnect();
    this.reopen();
  }

  #request<Given extends Answer>(
    emit: () => Promise<Given>,
    signal?: AbortSignal,
  ): Promise<Given | typeof UNREACHABLE> {
    return retry(
      () => this.#tryOnce(emit),
      () => this.#pause(),
      signal,
    );
  }

  async #tryOnce<Given extends Answer>(
    emit: () => Promise<Given>,
  ): Promise<Given | typeof UNREACHABLE> {
    // The request is never answered, so that its moves stay in the outbox for the next page.
    if (this.#life.signal.aborted) return new Promise(() => undefined);
    // socket.io would buffer what is emitted while offline, and send it later in a burst.
    if (!this.#socket.connected) {
      this.reopen();
      return UNREACHABLE;
    }
    const cancel = this.transport.after(SILENCE_MS, () => this.#setStatus('down'));
    const answer = await emit().catch(() => {
      this.#replaceConnection();
      return UNREACHABLE;
    });
    cancel();
    this.#setStatus(answer.ok || !isTemporary(answer.code) ? 'up' : 'down');
    return answer;
  }

  /** Waits before the next try. A new connection ends the wait. */
  #pause(): Promise<void> {
    return new Promise((resolve) => {
      const resume = (): void => {
        cancel();
        this.#socket.off('connect', resume);
        resolve();
      };
      const cancel = this.transport.after(RETRY_MS, resume);
      this.#socket.on('connect', resume);
    });
  }
}

type Answer = { readonly ok: true } | { readonly ok: false; readonly code: Problem };

/**
 * Repeats a request that is safe to repeat until the server accepts or refuses it. `pause` is given
 * each temporary problem, and resolves when it is time to try again. If the signal aborts, the last
 * failure is the answer.
 */
export async function retry<Given extends Answer>(
  request: () => Promise<Given>,
  pause: (problem: Problem) => Promise<void>,
  signal?: AbortSignal,
): Promise<Given> {
  for (;;) {
    const answer = await request();
    if (answer.ok || !isTemporary(answer.code)) return answer;
    if (!signal?.aborted) await pause(answer.code);
    if (signal?.aborted) return answer;
  }
}
