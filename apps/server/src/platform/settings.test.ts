import { isAbsolute } from 'node:path';

import { expect, test } from 'vitest';

import { readSettings } from './settings';

test('unset and empty settings take their defaults', () => {
  const settings = readSettings({ PORT: '', DATABASE_URL: ' ' });
  expect(settings).toMatchObject({ port: 3000, host: '127.0.0.1', rateLimitScale: 1 });
  expect(settings.databaseUrl).toBeUndefined();
  expect(isAbsolute(settings.dataDir) && settings.dataDir.includes('under-par')).toBe(true);
});

test('PUBLIC_URL is kept as a browser would send it in Origin', () => {
  const { publicUrl } = readSettings({ PUBLIC_URL: 'https://Golf.example:443/' });
  expect(publicUrl).toBe('https://golf.example');
});

test.each([
  ['OFF', null],
  ['sun, 9:30', { weekday: 7, time: '09:30', timeZone: 'UTC' }],
  ['Friday 18:00 Europe/Paris', { weekday: 5, time: '18:00', timeZone: 'Europe/Paris' }],
])('WEEKLY_OPEN=%s is read as it is typed', (WEEKLY_OPEN, time) => {
  expect(readSettings({ WEEKLY_OPEN }).weeklyOpen).toEqual(time);
});

test.each([
  ['PORT', 'abc'],
  ['PORT', '70000'],
  ['PORT', '-1'],
  ['PORT', '80.5'],
  ['HOST', 'http://localhost'],
  ['DATABASE_URL', 'mysql://localhost/golf'],
  ['REDIS_URL', 'localhost:6379'],
  ['TRUSTED_PROXIES', 'true'],
  ['TRUSTED_PROXIES', '10.0.0.1,0.0.0.0/0'],
  ['DRAIN_SECONDS', '-1'],
  ['METRICS_PORT', 'on'],
  ['PUBLIC_URL', 'golf.example'],
  ['PUBLIC_URL', 'https://golf.example/play'],
  ['AUTH_SECRET', 'short'],
  ['RATE_LIMIT_SCALE', '0'],
  ['RATE_LIMIT_SCALE', 'Infinity'],
  ['RATE_LIMIT_SCALE', 'two\nlines'],
  ['LOG_LEVEL', 'loud'],
  ['WEEKLY_OPEN', 'Saturday'],
  ['WEEKLY_OPEN', 'Saturday 25:00'],
  ['WEEKLY_OPEN', 'Saturday 6:00 pm'],
  ['WEEKLY_OPEN', 'Someday 18:00'],
])('%s=%j is refused in one line that names it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be [^\\n]+$`));
});

test('nodes must share their database and their secret', () => {
  const REDIS_URL = 'redis://redis';
  const DATABASE_URL = 'postgresql://db/golf?schema=public';
  const AUTH_SECRET = 'x'.repeat(32);
  expect(() => readSettings({ REDIS_URL, AUTH_SECRET })).toThrow('needs DATABASE_URL');
  expect(() => readSettings({ REDIS_URL, DATABASE_URL })).toThrow('needs AUTH_SECRET');
  expect(readSettings({ REDIS_URL, DATABASE_URL, AUTH_SECRET }).drainMs).toBe(5000);
});

test('a refusal does not repeat a password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://me:hunter2@db' })).toThrow(/^(?!.*hunter2)/);
});
