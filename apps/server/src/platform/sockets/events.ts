import { refuse } from '@under-par/engine';
import type { ClientEvents, EventRefusal } from '@under-par/protocol';
import type { ZodType } from 'zod';

import { isValueTooDeep, TOO_DEEP } from '../http/nesting';
import { describeIssues } from '../http/refusal';
import type { Connection } from './connection';

type Input<Event extends keyof ClientEvents> = Parameters<ClientEvents[Event]>[0];
type Answer<Event extends keyof ClientEvents> = Parameters<Parameters<ClientEvents[Event]>[1]>[0];
export type EventAnswer = { readonly ok: true } | EventRefusal;
type Handler = (input: unknown, connection: Connection) => Promise<EventAnswer> | EventAnswer;

/** The events that clients may send. One table serves every socket. */
export class Events {
  readonly #handlers = new Map<string, Handler>();

  on<Event extends keyof ClientEvents>(
    event: Event,
    schema: ZodType<Input<Event>>,
    handle: (input: Input<Event>, connection: Connection) => Promise<Answer<Event>>,
  ): void {
    this.#handlers.set(event, (input, connection) => {
      if (isValueTooDeep(input)) {
        return refuse('too-large', { message: TOO_DEEP }) satisfies EventRefusal;
      }
      const parsed = schema.safeParse(input);
      if (parsed.success) return handle(parsed.data, connection);
      const tooLarge = parsed.error.issues.some(
        (issue) => issue.code === 'too_big' && issue.origin === 'string',
      );
      const message = describeIssues(parsed.error);
      return refuse(tooLarge ? 'too-large' : 'bad-input', { message }) satisfies EventRefusal;
    });
  }

  handlerOf(event: string): Handler | undefined {
    return this.#handlers.get(event);
  }
}
