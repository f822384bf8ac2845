import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { workerRunner } from './worker-runner';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

class FakeWorker extends EventTarget {
  postMessage = vi.fn();
  terminate = vi.fn();

  say(data: unknown) {
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
}

function setUp() {
  const workers: FakeWorker[] = [];
  const run = workerRunner<{ solve: (deal: number) => string }>(() => {
    workers.unshift(new FakeWorker());
    return workers[0] as unknown as Worker;
  });
  return {
    workers,
    solve: (deal: number) => run('solve', deal).catch(() => 'failed'),
    /** The newest worker says this after so many seconds. */
    after: (seconds: number, data: unknown) => {
      vi.advanceTimersByTime(seconds * 1000);
      workers[0]!.say(data);
    },
  };
}

test('a slow download and start are not counted against the first job', async () => {
  const { solve, after } = setUp();
  const answer = solve(1);
  after(50, 'started');
  after(7, 'one');
  expect(await answer).toBe('one');
});

test('nor is the time that a job waits behind others', async () => {
  const { solve, after } = setUp();
  const answers = Promise.all([solve(1), solve(2), solve(3)]);
  after(0, 'started');
  for (const answer of ['one', 'two', 'three']) after(7, answer);
  expect(await answers).toEqual(['one', 'two', 'three']);
});

test('nor is the time for which the page is frozen', async () => {
  const { solve, after } = setUp();
  const answer = solve(1);
  after(0, 'started');
  // A page that wakes runs each timer that is overdue once, however late it is.
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.runOnlyPendingTimers();
  after(1, 'one');
  expect(await answer).toBe('one');
});

test('a worker with nothing to do is kept', async () => {
  const { solve, after, workers } = setUp();
  const answer = solve(1);
  after(0, 'started');
  after(0, 'one');
  await answer;
  vi.advanceTimersByTime(3_600_000);
  expect(workers[0]!.terminate).not.toHaveBeenCalled();
});

test('a job that hangs fails, however many more are asked for, and a new worker takes over', async () => {
  const { solve, after, workers } = setUp();
  const hung = solve(1);
  after(0, 'started');
  vi.advanceTimersByTime(5000);
  const behind = solve(2);
  vi.advanceTimersByTime(3000);
  expect(workers[0]!.terminate).toHaveBeenCalled();
  expect([await hung, await behind]).toEqual(['failed', 'failed']);

  const next = solve(3);
  after(20, 'started');
  after(1, 'three');
  expect(await next).toBe('three');
});

test('a download that never ends fails at last', async () => {
  const answer = setUp().solve(1);
  vi.runAllTimers();
  expect(await answer).toBe('failed');
});
