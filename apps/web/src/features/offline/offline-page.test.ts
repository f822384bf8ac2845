import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { type Connection, watchConnection } from './offline-page';

const device = { onLine: true };
const fetch = vi.fn<(address: string, init: { signal: AbortSignal }) => Promise<Response>>();
let events: EventTarget;

beforeEach(() => {
  events = new EventTarget();
  device.onLine = true;
  fetch.mockReset();
  vi.useFakeTimers();
  vi.stubGlobal('fetch', fetch).stubGlobal('navigator', device);
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const answer = (status: number) => fetch.mockResolvedValue(new Response(null, { status }));
const refuse = () => fetch.mockRejectedValue(new TypeError('Failed to fetch'));
const hang = () =>
  fetch.mockImplementation(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );

async function watch() {
  const reported: Connection[] = [];
  const stop = watchConnection('/race/ABCDEF', (connection) => reported.push(connection));
  await vi.advanceTimersByTimeAsync(0);
  return { reported, stop };
}

test.each([
  [200, 'up'],
  [404, 'up'],
  [500, 'up'],
  [502, 'down'],
  [503, 'down'],
  [504, 'down'],
])('an answer of %i means that the server is %s', async (status, connection) => {
  answer(status);
  expect((await watch()).reported).toEqual([connection]);
});

test('it follows an outage to its end, and then asks no more', async () => {
  device.onLine = false;
  refuse();
  const { reported } = await watch();
  device.onLine = true;
  await vi.advanceTimersToNextTimerAsync();
  answer(502);
  await vi.advanceTimersToNextTimerAsync();
  answer(200);
  await vi.runAllTimersAsync();
  expect(reported).toEqual(['offline', 'silent', 'down', 'up']);
});

test('a request that hangs is given up, and at once when the link returns', async () => {
  hang();
  const { reported } = await watch();
  await vi.advanceTimersToNextTimerAsync();
  await vi.advanceTimersToNextTimerAsync();
  answer(200);
  events.dispatchEvent(new Event('online'));
  await vi.advanceTimersByTimeAsync(0);
  expect(reported).toEqual(['silent', 'up']);
});

test('a player who has gone to another page is not told', async () => {
  hang();
  const { reported, stop } = await watch();
  stop();
  answer(200);
  events.dispatchEvent(new Event('online'));
  await vi.runAllTimersAsync();
  expect(reported).toEqual([]);
});
