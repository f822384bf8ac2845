// Crowds who arrive, play and finish, in growing numbers until the site no longer holds them.
import { setTimeout as sleep } from 'node:timers/promises';

import {
  type Browser,
  gather,
  playDaily,
  raceAndRematch,
  raceBots,
  raceRated,
  type RoomPage,
  start,
} from '@under-par/e2e/simulated';
import { Client } from '@under-par/server/testing';

import { percentile } from '../../figures';
import { RACE_SIZE } from '../pacer';
import { megabytes } from '../usage';
import type { Figures, Scenario } from './compare';
import type { Run } from './run';

/** The p99 in ms within which a crowd is held. The service worker gives up on a page after 3 s. */
const BOUNDS = { action: 100, procedure: 500, page: 3000 } as const;
const BOT_BOUND_MS = 1000;
const VERDICT_BOUND_MS = 30_000;
/** A journey fails if it has not ended after this many pauses and ms, from the last arrival. */
const PATIENCE = { pauses: 70, ms: 60_000 };

interface Step {
  readonly figures: Figures;
  readonly held: boolean;
}

/** The journey of some people who come together. It gives the rooms in which they stay. */
type Journey = (browsers: [Browser, ...Browser[]]) => Promise<RoomPage[]>;

export const journeys: Scenario = {
  title: 'Journeys: groups of four arrive, race to the end, read the results and race again',
  defaults: {
    players: [20, 40, 100, 200, 500, 1000],
    seconds: 30,
    runs: 1,
    pace: 1.5,
    firstVisits: 100,
  },
  short: { players: [8], seconds: 5, pace: 6 },
  measure: (run) =>
    stepUp(run, (players) =>
      measureCrowd(run, players, RACE_SIZE, async (browsers) => {
        const gapMs = (run.options.seconds * 1000) / players;
        const pages = await gather(browsers, run.pauseMs, gapMs);
        await start(pages, run.pauseMs);
        await Promise.all(pages.map((page) => raceAndRematch(page, run.pauseMs)));
        return pages;
      }),
    ),
};

export const midnight: Scenario = {
  title: 'Midnight: people arrive on the Daily page, and play its first hole',
  defaults: { players: [1000], seconds: 60, runs: 1, pace: 1.5, firstVisits: 0 },
  short: { players: [80], seconds: 10, pace: 6 },
  measure: (run) =>
    stepUp(run, (players) =>
      measureCrowd(run, players, 1, ([browser]) => playDaily(browser, run.pauseMs).then(() => [])),
    ),
};

export const bots: Scenario = {
  title: 'Bots: each person races three bots',
  defaults: { players: [50, 100, 200, 500], seconds: 30, runs: 1, pace: 1.5, firstVisits: 0 },
  short: { players: [20], seconds: 5, pace: 6 },
  measure: (run) =>
    stepUp(run, async (players) => {
      const stop = new AbortController();
      const lateness = watchBots(run, stop.signal);
      const journey: Journey = async ([browser]) => {
        const page = await raceBots(browser, run.pauseMs);
        await raceAndRematch(page, run.pauseMs);
        return [page];
      };
      const { figures, held } = await measureCrowd(run, players, 1, journey, () => stop.abort());
      const latest = await lateness;
      return {
        figures: { ...figures, 'latest turn of a bot, ms': latest },
        held: held && latest <= BOT_BOUND_MS,
      };
    }),
};

export const rated: Scenario = {
  title: 'Rated: each person presses "Race now", races strangers, and races again',
  defaults: { players: [100, 200, 400], seconds: 30, runs: 1, pace: 1.5, firstVisits: 0 },
  short: { players: [16], seconds: 5, pace: 6 },
  isNew: true,
  measure: (run) =>
    stepUp(run, async (players) => {
      // Whoever is left over at the end needs a rival.
      const stop = new AbortController();
      const spare = keepQueueCompany(run, stop.signal);
      const journey: Journey = ([browser]) => raceRated(browser, run.pauseMs).then(() => []);
      const step = await measureCrowd(run, players, 1, journey, () => stop.abort());
      await spare;
      return step;
    }),
};

/** Joins the queue whenever someone is alone in it, and leaves the race that follows. */
async function keepQueueCompany({ site }: Run, signal: AbortSignal): Promise<void> {
  const { api } = await Client.enter(site.nodes[0].url);
  while (!signal.aborted) {
    const { phase, waiting } = await api.queue.get.query({});
    if (phase === 'idle' && waiting === 1) await api.queue.join.mutate({});
    else if (phase !== 'idle' && phase !== 'waiting') await api.queue.leave.mutate({});
    await sleep(2000);
  }
}

export const medal: Scenario = {
  title: 'Medal: people arrive on the Daily page, play the Medal, and wait for their strokes lost',
  defaults: { players: [1000], seconds: 60, runs: 1, pace: 1.5, firstVisits: 0 },
  short: { players: [40], seconds: 10, pace: 6 },
  isNew: true,
  measure: (run) =>
    stepUp(run, async (players) => {
      const journey: Journey = ([browser]) =>
        playDaily(browser, run.pauseMs, 'medal').then(() => []);
      const { figures, held } = await measureCrowd(run, players, 1, journey);
      const [p50, p95] = [50, 95].map((at) => percentile(run.times('verdict'), at)) as [
        number,
        number,
      ];
      const { peak } = megabytes(run.site.nodes[0].pid);
      return {
        figures: {
          ...figures,
          'verdict p50, ms': p50,
          'verdict p95, ms': p95,
          'server’s peak memory, MB': peak,
        },
        held: held && p95 <= VERDICT_BOUND_MS,
      };
    }),
};

export const medalEmbedded: Scenario = { ...medal, database: 'embedded' };

export async function stepUp(
  run: Run,
  measure: (players: number) => Promise<Step>,
): Promise<Figures> {
  const figures = { 'most players held': 0 };
  for (const players of run.options.players) {
    await run.reset();
    const step = await measure(players);
    console.error(`  ${players} players: ${step.held ? 'held' : 'not held'}`);
    for (const [name, value] of Object.entries(step.figures)) {
      Object.assign(figures, { [`${players} players: ${name}`]: value });
    }
    if (!step.held) break;
    figures['most players held'] = players;
  }
  return figures;
}

/** Groups arrive evenly, whatever the site does. Those who are through race on until all are. */
export async function measureCrowd(
  run: Run,
  players: number,
  groupSize: number,
  journey: Journey,
  onEnd?: () => void,
): Promise<Step> {
  const arrivalMs = run.options.seconds * 1000;
  const groups = Math.ceil(players / groupSize);
  const [began, used] = [performance.now(), run.meter()];
  const pages: RoomPage[] = [];
  const deadline = setTimeout(
    () => run.browsers.forEach((browser) => browser.close(new Error('It took too long'))),
    arrivalMs + (PATIENCE.pauses * 1000) / run.options.pace + PATIENCE.ms,
  );

  async function raceOn(page: RoomPage): Promise<void> {
    pages.push(page);
    for (;;) await raceAndRematch(page, run.pauseMs);
  }

  await Promise.all(
    Array.from({ length: groups }, async (_, index) => {
      await sleep((index * arrivalMs) / groups);
      const browsers = run.group(groupSize);
      try {
        for (const page of await journey(browsers)) page.browser.inBackground(raceOn(page));
      } catch (error) {
        for (const browser of browsers) browser.close(error);
      }
    }),
  );
  clearTimeout(deadline);
  onEnd?.();

  const [ended, cpu] = [performance.now(), used()];
  const failures = run.browsers.flatMap(({ signal }) =>
    signal.aborted ? [String(signal.reason)] : [],
  );
  for (const failure of new Set(failures)) console.error(`  ${failure}`);
  // Otherwise their races, and their bots, would run on into the next step.
  await Promise.allSettled(pages.map((page) => page.resign()));

  const figures: Figures = { 'people who failed': failures.length };
  let held = failures.length === 0;
  const phases = { arriving: [began, began + arrivalMs], racing: [began + arrivalMs, ended] };
  for (const kind of ['action', 'procedure'] as const) {
    for (const [phase, interval] of Object.entries(phases)) {
      const p99 = percentile(run.times(kind, ...interval), 99);
      figures[`${kind} p99 while ${phase}, ms`] = p99;
      if (p99 > BOUNDS[kind]) held = false;
    }
  }
  const pageP99 = percentile(run.times('page'), 99);
  return {
    held: held && pageP99 <= BOUNDS.page,
    figures: {
      ...figures,
      'page p99, ms': pageP99,
      'site’s CPU a player, ms': (cpu.server + cpu.database) / players,
      'generator’s CPU a player, ms': cpu.generator / players,
    },
  };
}

/** Gives the longest that a bot's turn was overdue, in ms, from five looks a second. */
function watchBots({ site }: Run, signal: AbortSignal): Promise<number> {
  const sql =
    'SELECT (extract(epoch FROM min("dueAt")) * 1000)::float8 AS due, (extract(epoch FROM now()) * 1000)::float8 AS now FROM bot_turn';
  return site.withDatabase(async (query) => {
    let latest = 0;
    while (!signal.aborted) {
      const [row] = await query<{ due: number | null; now: number }>(sql);
      if (row?.due) latest = Math.max(latest, row.now - row.due);
      await sleep(200);
    }
    return latest;
  });
}
