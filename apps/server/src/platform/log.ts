import { destination, type DestinationStream, type Logger, pino } from 'pino';

import type { Settings } from './settings';

const WARN = 40;
const HIDDEN = '[hidden]';
const CAUSES_SHOWN = 3;
/** While the database is away every action fails, and in the same words. */
const REPEATS_A_SECOND = 5;

/** Lines of JSON that hold no secret of the operator's or of a player's. */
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
    if (repeats.size === 0) setTimeout(sumUp, 1000).unref();
    const times = (repeats.get(message) ?? 0) + 1;
    repeats.set(message, times);
    return times;
  }

  function sumUp(): void {
    const frequent = [...repeats].filter(([, times]) => times > REPEATS_A_SECOND);
    repeats.clear();
    for (const [message, times] of frequent) {
      log.error({ message, times }, 'a message came too often to log each time');
    }
  }

  return log;
}

/**
 * Built from a list of allowed fields. Drivers hang what they were sending on their errors: Redis
 * its password, PostgreSQL the row, and Prisma prints a query's arguments in the message.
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
