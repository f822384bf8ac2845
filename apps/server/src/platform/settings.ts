import { isIP } from 'node:net';
import { resolve } from 'node:path';

import envPaths from 'env-paths';
import * as z from 'zod';

import { StartError } from './start-error';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** An origin, with no slash at the end. */
  readonly publicUrl: string | undefined;
  readonly authSecret: string | undefined;
  /** Addresses and ranges whose X-Forwarded headers are trusted. */
  readonly trustedProxies: readonly string[];
  readonly drainMs: number;
  readonly metricsPort: number | undefined;
  readonly metricsHost: string;
  readonly rateLimitScale: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** When the site's own tournament begins each week. Null if it has none. */
  readonly weeklyOpen: WeeklyTime | null;
  /** What /about and /privacy say of the operator, by the names of the settings. It is plain text. */
  readonly operatorText: Variables;
}

export interface WeeklyTime {
  /** Monday is 1. */
  readonly weekday: number;
  /** As `18:00`. */
  readonly time: string;
  readonly timeZone: string;
}

type Variables = Readonly<Record<string, string | undefined>>;

const PORT = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(65_535));
const HOST = z.string().refine((host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host));
const ORIGIN = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);
const RANGES = z
  .string()
  .transform((text) => text.split(',').map((range) => range.trim()))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))
  .refine((ranges) => !ranges.some((range) => range.endsWith('/0')));
const SECONDS = z.coerce.number().min(0).max(600);
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const WEEKLY_TIME = z
  .string()
  .transform((text) => {
    const [day = '', time = '', timeZone = 'UTC', ...rest] = text.split(/[\s,]+/);
    const isDay = (name: string): boolean => day.length >= 3 && name.startsWith(day.toLowerCase());
    return { weekday: 1 + WEEKDAYS.findIndex(isDay), time: time.padStart(5, '0'), timeZone, rest };
  })
  .refine(({ weekday, time, rest }) => weekday > 0 && isTime(time) && rest.length === 0)
  .refine(({ timeZone }) => isTimeZone(timeZone))
  .transform(({ weekday, time, timeZone }) => ({ weekday, time, timeZone }));
const OFF = z
  .string()
  .regex(/^off$/i)
  .transform(() => null);
const OPERATOR_TEXT = {
  OPERATOR_NAME: 200,
  OPERATOR_CONTACT: 200,
  ABOUT_TEXT: 10_000,
  PRIVACY_TEXT: 10_000,
};
const SATURDAY_NOON = { weekday: 6, time: '12:00', timeZone: 'UTC' };

/** Reads every setting. An invalid one throws a StartError, and an empty one counts as unset. */
export function readSettings(variables: Variables): Settings {
  function read<Value>(
    name: string,
    schema: z.ZodType<Value>,
    expected: string,
  ): Value | undefined {
    const text = variables[name]?.trim();
    if (!text) return undefined;
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    // These may hold a password, which must not reach a log, or be pages long.
    const found = /_(SECRET|URL|TEXT)$/.test(name) ? '' : `, not ${JSON.stringify(text)}`;
    throw new StartError(`${name} must be ${expected}${found}`);
  }

  const redisUrl = read('REDIS_URL', z.url({ protocol: /^rediss?$/ }), 'like redis://host:6379');
  const drainSeconds = read('DRAIN_SECONDS', SECONDS, 'a number from 0 to 600');
  const weekly = 'off, or a day and a time like "Saturday 18:00 Europe/Paris"';
  const weeklyOpen = read('WEEKLY_OPEN', z.union([OFF, WEEKLY_TIME]), weekly);
  const settings: Settings = {
    port: read('PORT', PORT, 'a whole number from 0 to 65535') ?? 3000,
    host: read('HOST', HOST, 'an IP address or a host name') ?? '127.0.0.1',
    dataDir: resolve(
      read('DATA_DIR', z.string(), 'a folder') ?? envPaths('under-par', { suffix: '' }).data,
    ),
    databaseUrl: read(
      'DATABASE_URL',
      z.string().regex(/^postgres(ql)?:\/\/./),
      'like postgresql://user:password@host/database',
    ),
    redisUrl,
    publicUrl: read('PUBLIC_URL', ORIGIN, 'like https://golf.example, with no path'),
    authSecret: read('AUTH_SECRET', z.string().min(16), 'at least 16 characters long'),
    trustedProxies: read('TRUSTED_PROXIES', RANGES, 'like 127.0.0.1,10.0.0.0/24') ?? [],
    // A single node has no other to move its players to, so by default it does not drain.
    drainMs: 1000 * (drainSeconds ?? (redisUrl === undefined ? 0 : 5)),
    metricsPort: read('METRICS_PORT', PORT, 'a whole number from 0 to 65535'),
    metricsHost: read('METRICS_HOST', HOST, 'an IP address or a host name') ?? '127.0.0.1',
    rateLimitScale: read('RATE_LIMIT_SCALE', z.coerce.number().positive(), 'a number above 0') ?? 1,
    logLevel: read('LOG_LEVEL', z.enum(LOG_LEVELS), `one of ${LOG_LEVELS.join(', ')}`) ?? 'info',
    weeklyOpen: weeklyOpen === undefined ? SATURDAY_NOON : weeklyOpen,
    operatorText: Object.fromEntries(
      Object.entries(OPERATOR_TEXT).map(([name, most]) => [
        name,
        read(name, z.string().max(most), `at most ${most} characters long`),
      ]),
    ),
  };
  if (redisUrl !== undefined) checkShared(settings);
  return settings;
}

/** Nodes that share Redis must share the database and the secret, or each would make its own. */
function checkShared({ databaseUrl, authSecret }: Settings): void {
  if (databaseUrl === undefined) {
    throw new StartError('REDIS_URL needs DATABASE_URL: nodes cannot share an embedded database');
  }
  if (authSecret === undefined) {
    throw new StartError(
      'REDIS_URL needs AUTH_SECRET, the same on every node: make one with `openssl rand -hex 32`, or take the file `secret` in DATA_DIR to keep players signed in',
    );
  }
}

function isTime(text: string): boolean {
  return z.iso.time({ precision: -1 }).safeParse(text).success;
}

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}
