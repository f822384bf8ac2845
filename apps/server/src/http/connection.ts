import { setImmediate } from 'node:timers/promises';

import { refuse } from '@under-par/engine';
import type { AttemptView, ClientEvents, EventRefusal, Rate } from '@under-par/protocol';
import type { ZodType } from 'zod';

import { type ClientSocket, playerChannel } from './channels';
import type { Door } from './door';
import { describeIssues } from './issues';

type Input<Event extends keyof ClientEvents> = Parameters<ClientEvents[Event]>[0];
type Answer<Event extends keyof ClientEvents> = Parameters<Parameters<ClientEvents[Event]>[1]>[0];
type Handler = (input: unknown) => Promise<Verdict>;
type Verdict = { readonly ok: true } | EventRefusal;

/** Thousands of queues would otherwise each keep their last answer. */
const forget = (): undefined => undefined;

/** One client's socket. Its events are limited, parsed, taken in order, and always answered. */
export class Connection {
  readonly playerId: string | null;
  readonly #handlers = new Map<string, Handler>();
  #queue: Promise<unknown> = Promise.resolve();
  #closing = false;

  constructor(
    readonly socket: ClientSocket,
    private readonly door: Door,
  ) {
    this.playerId = socket.data.playerId;
    socket.onAny((event: string, ...args: unknown[]) => {
      // Its sender sees the link drop, and sends it again on the next.
      if (this.#closing) return;
      const last = args.at(-1);
      const timed = door.metrics?.events.startTimer();
      void this.#receive(event, args[0]).then((answer) => {
        if (typeof last === 'function') (last as (answer: unknown) => void)(answer);
        timed?.({
          event: this.#handlers.has(event) ? event : 'unknown',
          outcome: answer.ok ? 'ok' : answer.code,
        });
      });
    });
  }

  on<Event extends keyof ClientEvents>(
    event: Event,
    schema: ZodType<Input<Event>>,
    handle: (input: Input<Event>) => Promise<Answer<Event>>,
  ): void {
    this.#handlers.set(event, async (input) => {
      const parsed = schema.safeParse(input);
      if (parsed.success) return handle(parsed.data);
      const tooLarge = parsed.error.issues.some(
        (issue) => issue.code === 'too_big' && issue.origin === 'string',
      );
      const message = describeIssues(parsed.error);
      return refuse(tooLarge ? 'too-large' : 'bad-input', { message }) satisfies EventRefusal;
    });
  }

  /** Counts one use against the player, or the address if there is none. */
  async allow(rate: Rate): Promise<boolean> {
    return (await this.door.rateLimits.use(rate, this.playerId ?? this.socket.data.address)) === 0;
  }

  /** Tells the player's other tabs and devices. Most have none, which a lone node can see. */
  tellOtherTabs(attempt: AttemptView): void {
    if (this.playerId === null) return;
    const channel = playerChannel(this.playerId);
    const isOnlyHere = this.socket.nsp.adapter.rooms.get(channel)?.size === 1;
    if (isOnlyHere && this.door.settings.redisUrl === undefined) return;
    this.socket.to(channel).emit('attempt:changed', attempt);
  }

  /** Answers the events that it has taken, and then drops the link. */
  async close(): Promise<void> {
    this.#closing = true;
    // An event joins the queue, and its answer leaves it, a few promises later.
    await setImmediate();
    await this.#queue;
    await setImmediate();
    this.socket.conn.close();
  }

  async #receive(event: string, input: unknown): Promise<Verdict> {
    const { playerId } = this;
    try {
      if (!(await this.allow('events'))) return refuse('rate-limited') satisfies EventRefusal;
      const handler = this.#handlers.get(event);
      if (!handler) return refuse('unknown-request') satisfies EventRefusal;
      const answer = this.#queue.then(() => handler(input));
      this.#queue = answer.then(forget, forget);
      return await answer;
    } catch (error) {
      this.door.env.log.error({ err: error, event, playerId }, 'a socket event failed');
      return refuse('server-error') satisfies EventRefusal;
    }
  }
}
