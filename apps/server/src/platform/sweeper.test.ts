import { expect, onTestFinished, test, vi } from 'vitest';

import { systemClock } from './clock';
import { createLog } from './log';
import { readSettings } from './settings';
import { ABANDON_MS, STUCK_MS, Sweepers } from './sweeper';

/** A sweeper on fake timers, and the messages that it logs. */
function sweeping(runDue: (now: Date) => Promise<Date>) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const said: string[] = [];
  const write = (line: string) => said.push((JSON.parse(line) as { msg: string }).msg);
  const sweepers = new Sweepers({
    clock: systemClock,
    log: createLog(readSettings({}), { write }),
  });
  onTestFinished(async () => {
    await sweepers.stop();
    vi.useRealTimers();
  });
  sweepers.start('bots', { runDue });
  return { sweepers, said };
}

const patiently = { timeout: 20_000, interval: 100 };

test('a sweeper that keeps failing is logged once, is stuck, and comes back', async () => {
  const runDue = vi.fn<(now: Date) => Promise<Date>>().mockRejectedValue(new Error('broken'));
  const { sweepers, said } = sweeping(runDue);
  await vi.waitUntil(() => runDue.mock.calls.length > 1, patiently);
  vi.advanceTimersByTime(STUCK_MS);
  expect([sweepers.working, said]).toEqual([false, ['could not settle bots']]);

  runDue.mockImplementation((now) => Promise.resolve(now));
  await vi.waitUntil(() => sweepers.working, patiently);
  expect(said).toEqual(['could not settle bots', 'settling bots again']);
});

test('a sweep that never ends is logged, and then left behind', async () => {
  const runDue = vi.fn((now: Date) => Promise.resolve(now));
  runDue.mockReturnValueOnce(new Promise(() => undefined));
  const { sweepers, said } = sweeping(runDue);
  vi.advanceTimersByTime(STUCK_MS - 1);
  expect([sweepers.working, said]).toEqual([true, []]);
  vi.advanceTimersByTime(1);
  expect([sweepers.working, said]).toEqual([false, ['could not settle bots']]);

  vi.advanceTimersByTime(ABANDON_MS);
  await vi.waitUntil(() => sweepers.working, patiently);
  expect(said.at(-1)).toBe('settling bots again');
});
