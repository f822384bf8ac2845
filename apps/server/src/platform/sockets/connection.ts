import { setImmediate } from 'node:timers/promises';

import { refuse } from '@under-par/engine';
import type { AttemptView, EventRefusal, Rate } from '@under-par/protocol';

import type { TransportContext } from '../http/app';
import { type ClientSocket, playerChannel } from './channels';
import type { Events, EventAnswer } from './events';

/** One client's socket. Its events are rate-limited, handled in order, and always answered. */
export class Connection {
  readonly playerId: string | null;
  readonly #playerChannel: string | undefined;
  /** The answer to the latest event, while it is being worked out. */
  #latest: Promise<EventAnswer> | EventAnswer | undefined;
  #closing = false;

  constructor(
    readonly socket: ClientSocket,
    private readonly context: TransportContext,
    private readonly events: Events,
  ) {
    const { playerId } = socket.data;
    this.playerId = playerId;
    this.#playerChannel = playerId === null ? undefined : playerChannel(playerId);
    if (this.#playerChannel) void socket.join(this.#playerChannel);
    socket.onAny((event: string, ...args: unknown[]) => {
      // Ignore events while closing: the client resends them once it has reconnected.
      if (!this.#closing) void this.#answer(event, args[0], args.at(-1));
    });
  }

  /** Counts one use against the player, or else the address. Returns the seconds to wait. */
  use(rate: Rate): Promise<number> {
    return this.context.rateLimits.use(rate, this.playerId ?? this.socket.data.address);
  }

  /** Sends an attempt to the player's other tabs and devices. */
  tellOtherTabs(attempt: AttemptView): void {
    const channel = this.#playerChannel;
    if (channel === undefined) return;
    // Most players have one socket. Without Redis this node knows that, and skips the broadcast.
    const isOnlyHere = this.socket.nsp.adapter.rooms.get(channel)?.size === 1;
    if (isOnlyHere && this.context.settings.redisUrl === undefined) return;
    this.socket.to(channel).emit('attempt:changed', attempt);
  }

  /** Answers the events that it has accepted, and then closes the connection. */
  async close(): Promise<void> {
    this.#closing = true;
    // Let an event that has just arrived pass the rate limit and become `#latest`.
    await setImmediate();
    await Promise.allSettled([this.#latest]);
    // Let its answer be written.
    await setImmediate();
    this.socket.conn.close();
  }

  async #answer(event: string, input: unknown, reply: unknown): Promise<void> {
    const stopTimer = this.context.metrics?.events.startTimer();
    const handler = this.events.handlerOf(event);
    let pending: Promise<EventAnswer> | EventAnswer | undefined;
    let answer: EventAnswer;
    try {
      if ((await this.use('events')) > 0) answer = refuse('rate-limited') satisfies EventRefusal;
      else if (!handler) answer = refuse('unknown-request') satisfies EventRefusal;
      else {
        const handle = (): Promise<EventAnswer> | EventAnswer => handler(input, this);
        pending = this.#latest ? Promise.allSettled([this.#latest]).then(handle) : handle();
        answer = await (this.#latest = pending);
      }
    } catch (error) {
      const { playerId } = this;
      this.context.log.error({ err: error, event, playerId }, 'a socket event failed');
      answer = refuse('server-error') satisfies EventRefusal;
    }
    if (this.#latest === pending) this.#latest = undefined;
    if (typeof reply === 'function') (reply as (answer: EventAnswer) => void)(answer);
    stopTimer?.({ event: handler ? event : 'unknown', outcome: answer.ok ? 'ok' : answer.code });
  }
}
