import { destination, type DestinationStream, type Logger, pino } from 'pino';

import type { Settings } from './settings';

const WARN = 40;
const HIDDEN = '[hidden]';
const CAUSES_SHOWN = 3;
/** While the database is down, every action fails with the same message and would flood the log. */
const REPEATS_A_SECOND = 5;

/** A JSON logger that hides secrets and limits how often a warning or an error repeats. */
export function createLog(
  settings: Settings,
  stream: DestinationStream = destination({ dest: 2, sync: true }),
): Logger {
  const { authSecret, databaseUrl, redisUrl } = settings;
  const secrets = [authSecret, databaseUrl, redisUrl].flatMap((secret) =>
    secret === undefined ? [] : JSON.stringify(secret).slice(1, -1),
  );
  const repeats = new Map<unknown, number>();
  const log: Logger = pino(
    {
      level: settings.logLevel,
      serializers: { err: describeError },
      hooks: {
        logMethod(args, write, level) {
          if (level < WARN || count(args.at(-1)) <= REPEATS_A_SECOND) write.apply(this, args);
        },
        streamWrite: (line) => secrets.reduce((rest, one) => rest.replaceAll(one, HIDDEN), line),
      },
    },
    stream,
  );

  function count(message: unknown): number {
    if (repeats.size === 0) setTimeout(reportRepeats, 1000).unref();
    const times = (repeats.get(message) ?? 0) + 1;
    repeats.set(message, times);
    return times;
  }

  function reportRepeats(): void {
    const frequent = [...repeats].filter(([, times]) => times > REPEATS_A_SECOND);
    repeats.clear();
    for (const [message, times] of frequent) {
      log.error({ message, times }, 'a message came too often to log each time');
    }
  }

  return log;
}

/**
 * Copies only known fields, because drivers attach what they were sending to their errors: Redis
 * its password, and PostgreSQL the row. Prisma prints a query's arguments before the last line.
 */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : undefined;
  const { name, message, code, stack = '' } = error as NodeJS.ErrnoException;
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: name,
    message: name.startsWith('PrismaClient') ? message.trim().split('\n').at(-1) : message,
    code,
    stack: stack.match(/(?<=^ {4})at .*/gm),
    cause: depth < CAUSES_SHOWN ? describeError(cause, depth + 1) : undefined,
  };
}

/** Logs when a part of the server starts failing and when it recovers, not at every check. */
export class StatusLog {
  #failing = false;

  constructor(
    private readonly log: Logger,
    private readonly messages: { readonly failed: string; readonly recovered: string },
  ) {}

  failed(err: unknown): void {
    if (!this.#failing) this.log.error({ err }, this.messages.failed);
    this.#failing = true;
  }

  succeeded(): void {
    if (this.#failing) this.log.info(this.messages.recovered);
    this.#failing = false;
  }
}
