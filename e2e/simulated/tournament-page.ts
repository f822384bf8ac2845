// The calls that a live tournament's page makes, in the order in which it makes them.
import type { ActAnswer, TournamentAnswer, TournamentView } from '@under-par/protocol';

import type { Browser } from './browser';
import type { LightSocket } from './socket';
import { accepted, enter, play } from './steps';

/** How long a finished hole stays on the table. */
const RESULT_MS = 3000;

/** Follows the link, joins, plays the first hole the moment that it opens, and sees the standings. */
export async function playTournament(
  browser: Browser,
  id: string,
  pauseMs: () => number,
): Promise<void> {
  const { api } = browser;
  async function watch(socket: LightSocket): Promise<TournamentView> {
    const ask = () => socket.request<TournamentAnswer>('tournament:watch', { id });
    return accepted(await browser.time('procedure', 'tournament:watch', ask)).tournament;
  }

  await browser.open(`/tournament/${id}`);
  const [anonymous] = await Promise.all([browser.connect(), api.player.me.query()]);
  await watch(anonymous);
  await browser.sleep(3 * pauseMs());
  await enter(browser, true);
  await api.tournament.join.mutate({ id });
  browser.disconnect(anonymous);
  const socket = await browser.connect();
  const { holes } = await watch(socket);

  const dueAt = performance.now() + Math.max(0, holes[0]?.opensInMs ?? 0);
  await browser.sleep(dueAt - performance.now());
  const start = () => socket.request<ActAnswer>('tournament:start', { id, hole: 1 });
  const { attempt } = accepted(await browser.time('procedure', 'tournament:start', start, dueAt));
  await play(browser, socket, attempt, pauseMs);
  await browser.sleep(RESULT_MS);
  await watch(socket);
}
