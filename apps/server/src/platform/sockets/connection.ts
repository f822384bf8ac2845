import { setImmediate } from 'node:timers/promises';

import { refuse } from '@under-par/engine';
import type { AttemptView, EventRefusal, Rate } from '@under-par/protocol';

import type { Door } from '../http/door';
import { type ClientSocket, playerChannel } from './channels';
import type { Events, Verdict } from './events';

/** One client's socket. Its events are limited, taken in order, and always answered. */
export class Connection {
  readonly playerId: string | null;
  readonly #playerChannel: string | undefined;
  /** The answer to the latest event, while it is being worked out. */
  #latest: Promise<Verdict> | Verdict | undefined;
  #closing = false;

  constructor(
    readonly socket: ClientSocket,
    private readonly door: Door,
    private readonly events: Events,
  ) {
    const { playerId } = socket.data;
    this.playerId = playerId;
    this.#playerChannel = playerId === null ? undefined : playerChannel(playerId);
    if (this.#playerChannel) void socket.join(this.#playerChannel);
    socket.onAny((event: string, ...args: unknown[]) => {
      // Its sender sees the link drop, and sends it again on the next.
      if (!this.#closing) void this.#answer(event, args[0], args.at(-1));
    });
  }

  /** Counts one use against the player, or the address if there is none. Gives the seconds to wait. */
  use(rate: Rate): Promise<number> {
    return this.door.rateLimits.use(rate, this.playerId ?? this.socket.data.address);
  }

  /** Tells the player's other tabs and devices. Most have none, which a lone node can see. */
  tellOtherTabs(attempt: AttemptView): void {
    const channel = this.#playerChannel;
    if (channel === undefined) return;
    const isOnlyHere = this.socket.nsp.adapter.rooms.get(channel)?.size === 1;
    if (isOnlyHere && this.door.settings.redisUrl === undefined) return;
    this.socket.to(channel).emit('attempt:changed', attempt);
  }

  /** Answers the events that it has taken, and then drops the link. */
  async close(): Promise<void> {
    this.#closing = true;
    // An event takes its turn, and its answer leaves, a few promises later.
    await setImmediate();
    await Promise.allSettled([this.#latest]);
    await setImmediate();
    this.socket.conn.close();
  }

  async #answer(event: string, input: unknown, reply: unknown): Promise<void> {
    const timed = this.door.metrics?.events.startTimer();
    const handler = this.events.handlerOf(event);
    let turn: Promise<Verdict> | Verdict | undefined;
    let answer: Verdict;
    try {
      if ((await this.use('events')) > 0) answer = refuse('rate-limited') satisfies EventRefusal;
      else if (!handler) answer = refuse('unknown-request') satisfies EventRefusal;
      else {
        const handle = (): Promise<Verdict> | Verdict => handler(input, this);
        turn = this.#latest ? Promise.allSettled([this.#latest]).then(handle) : handle();
        answer = await (this.#latest = turn);
      }
    } catch (error) {
      const { playerId } = this;
      this.door.log.error({ err: error, event, playerId }, 'a socket event failed');
      answer = refuse('server-error') satisfies EventRefusal;
    }
    if (this.#latest === turn) this.#latest = undefined;
    if (typeof reply === 'function') (reply as (answer: Verdict) => void)(answer);
    timed?.({ event: handler ? event : 'unknown', outcome: answer.ok ? 'ok' : answer.code });
  }
}
