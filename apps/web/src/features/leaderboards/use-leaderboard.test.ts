// @vitest-environment jsdom
import { act, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { afterEach, expect, test, vi } from 'vitest';

import { useLeaderboardWithRound } from './use-leaderboard';

const watched = vi.hoisted(() => new Set<unknown>());
vi.mock('./leaderboard-watch', () => ({
  LeaderboardWatch: class {
    constructor(private readonly input: unknown) {}
    open() {
      watched.add(this.input);
      return () => watched.delete(this.input);
    }
  },
}));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([undefined, '2030-06-11'])(
  'the page makes one request for each of its answers, and keeps to its day (day: %s)',
  async (asked) => {
    vi.useFakeTimers();
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
    let today = '2030-06-12';
    const day = asked ?? today;
    const requests: string[] = [];
    vi.stubGlobal('fetch', (url: string) => {
      const { pathname, searchParams } = new URL(url, location.href);
      const input = JSON.parse(searchParams.get('input')!) as { day?: string };
      requests.push(pathname.replace('/api/trpc/', ''));
      const data = { day: input.day ?? today, nextRoundInMs: 3_600_000, closesInMs: null };
      return Promise.resolve({ json: () => Promise.resolve({ result: { data } }) });
    });
    function Page() {
      const { round, leaderboard } = useLeaderboardWithRound({ kind: 'day', day: asked }, 25);
      return `${round.data?.day ?? ''} ${leaderboard.data?.day ?? ''}`;
    }
    const wait = async (seconds: number) => {
      // React renders only as each `act` ends, so time must pass in steps.
      for (let step = 0; step < seconds * 4; step++)
        await act(() => vi.advanceTimersByTimeAsync(250));
    };
    const page = document.createElement('div');
    const root = createRoot(page);

    act(() => root.render(createElement(Page)));
    await wait(3);
    expect(page.textContent).toBe(`${day} ${day}`);
    expect(requests).toEqual(['daily.round', 'daily.leaderboard']);
    expect([...watched]).toEqual([]);

    today = '2030-06-13';
    await wait(15);
    expect(requests.slice(2)).toEqual(['daily.round']);
    await vi.dynamicImportSettled();
    expect([...watched]).toEqual([{ kind: 'day', day, limit: 25 }]);
    expect(page.textContent).toBe(`${day} ${day}`);
    act(() => root.unmount());
    expect([...watched]).toEqual([]);
  },
);
