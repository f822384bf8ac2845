import { setImmediate } from 'node:timers/promises';

import { refuse } from '@under-par/engine';
import type { AttemptView, EventRefusal, Rate } from '@under-par/protocol';

import type { TransportContext } from '../http/app';
import { type ClientSocket, playerChannel } from './channels';
import type { Events, EventAnswer } from './events';

/**
 * One client's socket. Its events are rate-limited, handled in order, and always answered. Only an
 * action overtakes other kinds, so that a racer who reconnects plays on while their room is read.
 */
export class Connection {
  readonly playerId: string | null;
  readonly #playerChannel: string | undefined;
  /** The answers that are being worked out, each with its event's name. */
  readonly #pending = new Map<Promise<EventAnswer>, string>();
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
    // Let an event that has just arrived pass the rate limit and become pending.
    await setImmediate();
    await Promise.allSettled(this.#pending.keys());
    // Let its answer be written.
    await setImmediate();
    this.socket.conn.close();
  }

  async #inOrder(event: string, handle: () => Promise<EventAnswer>): Promise<EventAnswer> {
    const before = [...this.#pending]
      .filter(([, name]) => event !== 'attempt:act' || name === event)
      .map(([answer]) => answer);
    const answer = before.length > 0 ? Promise.allSettled(before).then(handle) : handle();
    this.#pending.set(answer, event);
    try {
      return await answer;
    } finally {
      this.#pending.delete(answer);
    }
  }

  async #answer(event: string, input: unknown, reply: unknown): Promise<void> {
    const stopTimer = this.context.metrics?.events.startTimer();
    const handler = this.events.handlerOf(event);
    let answer: EventAnswer;
    try {
      if ((await this.use('events')) > 0) answer = refuse('rate-limited') satisfies EventRefusal;
      else if (!handler) answer = refuse('unknown-request') satisfies EventRefusal;
      else answer = await this.#inOrder(event, async () => handler(input, this));
    } catch (error) {
      const { playerId } = this;
      this.context.log.error({ err: error, event, playerId }, 'a socket event failed');
      answer = refuse('server-error') satisfies EventRefusal;
    }
    if (typeof reply === 'function') (reply as (answer: EventAnswer) => void)(answer);
    stopTimer?.({ event: handler ? event : 'unknown', outcome: answer.ok ? 'ok' : answer.code });
  }
}
