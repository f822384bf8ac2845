import { expect, onTestFinished, test, vi } from 'vitest';

import { useWorld } from '../testing/world';
import { createLog } from './log';
import { readSettings } from './settings';

const world = useWorld();

const SECRETS = {
  AUTH_SECRET: 'a "hunter2" of some length',
  DATABASE_URL: 'postgresql://me:hunter2@db.example/golf',
  REDIS_URL: 'redis://:hunter2@redis.example',
};

function record() {
  const lines: string[] = [];
  return { lines, log: createLog(readSettings(SECRETS), { write: (line) => lines.push(line) }) };
}

test('a secret setting is hidden wherever it turns up', () => {
  const { lines, log } = record();
  for (const secret of Object.values(SECRETS))
    log.error({ err: new Error(secret) }, `at ${secret}`);
  expect(lines.map((line): unknown => JSON.parse(line))).toMatchObject(
    Array(3).fill({ msg: 'at [hidden]', err: { message: '[hidden]' } }),
  );
  expect(lines.join()).not.toContain('hunter2');
});

test('an error keeps its cause and its stack, and loses what its driver was sending', () => {
  const { lines, log } = record();
  const cause = Object.assign(new Error('WRONGPASS'), { command: { args: ['hunter2'] } });
  log.error({ err: new Error('no Redis', { cause }) }, 'failed');
  expect(lines.join()).toMatch(/log\.test\.ts.*WRONGPASS/);
  expect(lines.join()).not.toContain('hunter2');
});

test("a failed query's arguments stay out", async () => {
  const { lines, log } = record();
  const { session } = world.server.db;
  const token = ['hunter', 2].join('');
  const data = { id: 'x', token, userId: 'nobody', expiresAt: world.now };
  for (const query of [
    session.create({ data }),
    session.create({ data: { ...data, expiresAt: '?' } }),
  ]) {
    await query.catch((error: unknown) => log.error({ err: error }, 'failed'));
  }
  expect(lines).toEqual(Array(2).fill(expect.stringContaining('PrismaClient')));
  expect(lines.join()).not.toContain(token);
});

test('a flood of one message is summed up', () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { lines, log } = record();
  for (let time = 0; time < 1000; time++) log.error('the database is away');
  vi.advanceTimersByTime(1000);
  expect(lines).toHaveLength(6);
  expect(JSON.parse(lines[5]!)).toMatchObject({ message: 'the database is away', times: 1000 });
});
