// The calls that the Daily page, a hole and the Medal make, in the order in which they make them.
import type { LeaderboardAnswer, RoundView } from '@under-par/protocol';

import type { Browser } from './browser';
import type { LightSocket } from './socket';
import { accepted, enter, play } from './steps';

const VERDICT_POLL_MS = 3000;

/** Opens the Daily page. `leave` stops its polls. */
export async function openDaily(browser: Browser): Promise<{ round: RoundView; leave(): void }> {
  const { api, version } = browser;
  await browser.open('/daily');
  const [round] = await Promise.all([
    api.daily.round.query({}),
    api.player.me.query(),
    version.hasCompetition && api.player.today.query(),
  ]);
  const { day } = round;
  const readRound = () => api.daily.round.query({ day });
  const leaderboard = { kind: 'day', day, limit: 5 } as const;
  const readLeaderboard = () => api.daily.leaderboard.query(leaderboard);
  await Promise.all([
    version.asksRoundTwice && readRound(),
    readLeaderboard(),
    version.hasCompetition && api.medal.get.query({ day }),
    version.hasCompetition && api.medal.leaderboard.query({ day, limit: 5 }),
  ]);
  const stops = [
    browser.poll(version.pollMs.dailyRound, readRound),
    browser.poll(version.pollMs.leaderboard, readLeaderboard),
    watchLeaderboard(browser, leaderboard),
  ];
  return { round, leave: () => stops.forEach((stop) => stop()) };
}

/** Gives the function that ends the watch, or keeps it from beginning. */
function watchLeaderboard(browser: Browser, input: object): () => void {
  const afterMs = browser.version.watchesLeaderboardAfterMs;
  if (afterMs === undefined) return () => undefined;
  let watching: Promise<LightSocket> | undefined;
  const watch = async () => {
    const socket = await browser.connect();
    const ask = () => socket.request<LeaderboardAnswer>('leaderboard:watch', input);
    accepted(await browser.time('procedure', 'leaderboard:watch', ask));
    return socket;
  };
  const timer = setTimeout(() => browser.inBackground((watching = watch())), afterMs);
  return () => {
    clearTimeout(timer);
    if (watching) browser.inBackground(watching.then((socket) => browser.disconnect(socket)));
  };
}

/** Goes from the Daily page to the first hole, plays one line, and signs. */
export async function playHole(
  browser: Browser,
  day: string,
  pauseMs: () => number,
): Promise<void> {
  const { api, version } = browser;
  const readRound = () => api.daily.round.query({ day });
  const start = () => api.daily.start.mutate({ day, hole: 1 });
  await browser.navigate(`/daily/${day}/1`, '/daily');
  browser.poll(version.pollMs.holeRound, readRound);
  await readRound();
  await enter(browser, true);
  const attempt = await start();
  const socket = await browser.connect();
  browser.inBackground(version.asksRoundTwice ? readRound().then(start) : start());

  const played = await play(browser, socket, attempt, pauseMs);
  await readRound();
  if (played.final) return;
  await browser.sleep(pauseMs());
  await api.daily.sign.mutate({ attemptId: attempt.id });
  await readRound();
}

/** Goes from the Daily page to the Medal, plays it, and waits for its verdict. */
export async function playMedal(
  browser: Browser,
  day: string,
  pauseMs: () => number,
  { waits = true } = {},
): Promise<void> {
  const { api } = browser;
  const read = () => api.medal.get.query({ day });
  const start = () => api.medal.start.mutate({ day });
  await browser.navigate(`/daily/medal?day=${day}`, '/daily');
  await read();
  await enter(browser, true);
  const attempt = await start();
  const socket = await browser.connect();
  const reread = read().then(start);

  await Promise.all([play(browser, socket, attempt, pauseMs), reread]);
  if (!waits) return;
  await browser.time('verdict', 'medal', async () => {
    do await browser.sleep(VERDICT_POLL_MS);
    while (!(await read()).entry?.result);
  });
}
