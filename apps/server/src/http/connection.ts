import { refuse } from '@under-par/engine';
import type { ClientEvents, EventRefusal, Rate } from '@under-par/protocol';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';

import type { ClientSocket } from './channels';
import { describeIssues } from './issues';
import type { RateLimits } from './rate-limits';

type Input<Event extends keyof ClientEvents> = Parameters<ClientEvents[Event]>[0];
type Answer<Event extends keyof ClientEvents> = Parameters<Parameters<ClientEvents[Event]>[1]>[0];
type Handler = (input: unknown) => Promise<unknown>;

/** One client's socket. Its events are limited, parsed, taken in order, and always answered. */
export class Connection {
  readonly playerId: string | null;
  readonly #handlers = new Map<string, Handler>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly socket: ClientSocket,
    private readonly rateLimits: RateLimits,
    private readonly log: Logger,
  ) {
    this.playerId = socket.data.playerId;
    socket.onAny((event: string, ...args: unknown[]) => {
      const last = args.at(-1);
      void this.#receive(event, args[0]).then((answer) => {
        if (typeof last === 'function') (last as (answer: unknown) => void)(answer);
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
  allow(rate: Rate): Promise<boolean> {
    return this.rateLimits.allow(rate, this.playerId ?? this.socket.handshake.address);
  }

  async #receive(event: string, input: unknown): Promise<unknown> {
    const { playerId } = this;
    try {
      if (!(await this.allow('events'))) return refuse('rate-limited') satisfies EventRefusal;
      const handler = this.#handlers.get(event);
      if (!handler) return refuse('unknown-request') satisfies EventRefusal;
      const answer = this.#queue.then(() => handler(input));
      this.#queue = answer.catch(() => undefined);
      return await answer;
    } catch (error) {
      this.log.error({ err: error, event, playerId }, 'a socket event failed');
      return refuse('server-error') satisfies EventRefusal;
    }
  }
}
