// What someone else's heavy use does to a player who has no part in it.
import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { type Browser, HomePage, playMedal } from '@under-par/e2e/simulated';
import { dayOf, LIMITS, RATES } from '@under-par/protocol';

import { percentile } from '../../figures';
import { inBatches } from '../pacer';
import { megabytes } from '../usage';
import type { Figures, Scenario } from './compare';
import type { Run } from './run';

const ACTION_EVERY_MS = 50;
const PAGE_EVERY_MS = 250;
/** The least time between requests on one connection, or quick refusals would busy the generator. */
const FLOOD_EVERY_MS = 100;
const GAMES_IN_EXPORT = 10;
const NESTING = 40_000;
const ROWS_FOR_EACH_PLAYER = 100;

/** Prepares a flood from one guest's browser, and gives the request that it repeats. */
type Flood = (guest: Browser, width: number) => Promise<Repeated>;

interface Repeated {
  readonly atOnce: number;
  readonly most?: number;
  send(index: number): Promise<{ status: number }>;
}

const SHARE = '/api/trpc/replay.share';

const FLOODS: Record<string, Flood> = {
  async pictures(guest, atOnce) {
    const ids: string[] = [];
    while (ids.length < Math.min(atOnce, RATES.shares.count)) {
      ids.push((await guest.api.replay.share.mutate(soloGame(2, ids.length))).id);
    }
    const send = (index: number) =>
      guest.request(`/replay/${ids[index % ids.length] ?? ''}/picture?v=${index}`);
    return { atOnce, send };
  },
  'long games': (guest) =>
    Promise.resolve({
      atOnce: 1,
      most: RATES.shares.count,
      send: (index) =>
        guest.request(SHARE, {}, JSON.stringify(soloGame(LIMITS.actionsInAttempt, index))),
    }),
  async 'long replays'(guest) {
    const shared = await guest.api.replay.share.mutate(soloGame(LIMITS.actionsInAttempt, 0));
    const path = `/api/trpc/replay.get?input=${encodeURIComponent(JSON.stringify(shared))}`;
    return { atOnce: 1, send: () => guest.request(path) };
  },
  async 'long solo saves'(guest) {
    const { id: playerId } = await guest.api.player.enter.mutate({});
    const send = (index: number) =>
      guest.request(
        '/api/trpc/solo.save',
        {},
        JSON.stringify({ playerId, entries: [soloRecord(index + 1)] }),
      );
    return { atOnce: 1, send };
  },
  async exports(guest) {
    for (let index = 0; index < GAMES_IN_EXPORT; index++) {
      await guest.api.replay.share.mutate(soloGame(LIMITS.actionsInAttempt, index));
    }
    const send = () => guest.request('/api/trpc/account.export');
    return { atOnce: 1, most: RATES.copies.count, send };
  },
  pages: (guest, atOnce) => Promise.resolve({ atOnce, send: () => guest.request('/') }),
  'new pages': (guest, atOnce) =>
    Promise.resolve({ atOnce, send: (index) => guest.request(`/?new=${index}`) }),
  nesting(guest) {
    const body = `${'{"a":'.repeat(NESTING)}1${'}'.repeat(NESTING)}`;
    return Promise.resolve({ atOnce: 4, send: () => guest.request(SHARE, {}, body) });
  },
};

export const floods: Scenario = {
  title: 'A bystander’s actions and pages, in quiet and while one guest floods the site',
  defaults: { players: [32], seconds: 6, runs: 3, pace: 1, firstVisits: 0 },
  short: { players: [8], seconds: 2 },
  async measure(run) {
    const {
      players: [width],
      seconds,
    } = run.options;
    const time = await seatBystander(run);
    const figures: Figures = {};
    for (const [name, prepare] of Object.entries(FLOODS)) {
      const guest = run.browser({ connections: width });
      await guest.api.player.enter.mutate({});
      const flood = await prepare(guest, width);
      const statuses: number[] = [];
      // Each flood has a quiet of its own just before it, because the machine's speed drifts.
      const quiet = await time(() => sleep(seconds * 500));
      const flooded = await time(() => repeat(flood, seconds, statuses));
      for (const kind of ['action', 'page'] as const) {
        for (const share of [50, 95]) {
          const [during, before] = [flooded, quiet].map((times) => percentile(times[kind], share));
          figures[`${name}: ${kind} p${share}, ms`] = during ?? NaN;
          figures[`${name}: ${kind} p${share}, times the quiet`] =
            (during ?? NaN) / (before ?? NaN);
        }
      }
      figures[`${name}: requests of the flood`] = statuses.length;
      figures[`${name}: of them refused (4xx)`] = statuses.filter(
        (it) => it >= 400 && it < 500,
      ).length;
      figures[`${name}: of them failed (5xx)`] = statuses.filter((it) => it >= 500).length;
    }
    return figures;
  },
};

export const backup: Scenario = {
  title: `A backup of the embedded database, with ${ROWS_FOR_EACH_PLAYER} stored actions for each player`,
  defaults: { players: [5000], seconds: 5, runs: 1, pace: 1, firstVisits: 0 },
  short: { players: [500], seconds: 2 },
  database: 'embedded',
  async measure(run) {
    const { site, options } = run;
    const [node] = site.nodes;
    const [players] = options.players;
    await site.withDatabase(async (query) => {
      await query(`INSERT INTO player (id, name, "createdAt")
        SELECT gen_random_uuid(), 'Player ' || n, now() FROM generate_series(1, ${players}) n`);
      // A backup copies logs without reading them, so one finished attempt can hold all the rows.
      await query(`INSERT INTO batch ("attemptId", seq, actions, at)
        SELECT (SELECT min(id) FROM attempt WHERE contest = 'race'), 1000 + n, 'd', now()
        FROM generate_series(1, ${players * ROWS_FOR_EACH_PLAYER}) n`);
    });
    await node.start();

    const file = join(node.variables.DATA_DIR ?? '', 'bench.backup');
    const time = await seatBystander(run);
    const quiet = await time(() => sleep(options.seconds * 1000));
    const during = await time(() =>
      promisify(execFile)(process.execPath, [node.command, 'backup', file], {
        env: node.variables,
      }),
    );
    return {
      'longest action in quiet, ms': Math.max(...quiet.action),
      'longest action during the backup, ms': Math.max(...during.action),
      'the backup, s': during.ms / 1000,
      'its file, MB': (await stat(file)).size / 1e6,
    };
  },
};

/** Long enough for the server to start, the bystander to be seated, and the quiet to be timed. */
const JUDGING_BEGINS_IN_MS = 35_000;

export const judging: Scenario = {
  title: 'Medals that all fall due at once are judged on the embedded database',
  defaults: { players: [1000], seconds: 10, runs: 1, pace: 1, firstVisits: 0 },
  short: { players: [50], seconds: 2 },
  database: 'embedded',
  isNew: true,
  async measure(run) {
    const { site, options } = run;
    const [node] = site.nodes;
    const [players] = options.players;
    const day = dayOf(new Date());
    const play = async (): Promise<void> => {
      const browser = run.browser();
      await playMedal(browser, day, () => 0, { waits: false });
      browser.close();
    };
    await inBatches(players, play);
    // They are put back in line, so that the judging is timed apart from the playing.
    const dueAt = new Date(Date.now() + JUDGING_BEGINS_IN_MS);
    await site.withDatabase(async (query) => {
      await query(`UPDATE medal_entry SET lost = NULL, "dueAt" = $1`, [dueAt.toISOString()]);
      await query(`DELETE FROM standing WHERE board LIKE 'medal%'`);
      await query(`DELETE FROM tally WHERE board LIKE 'medal%'`);
    });
    await node.start();

    const { api } = run.browser();
    const time = await seatBystander(run);
    const quiet = await time(() => sleep(options.seconds * 1000));
    const before = megabytes(node.pid).now;
    let most = before;
    if (Date.now() > dueAt.getTime()) throw new Error('The judging began during the quiet');
    await sleep(Math.max(0, dueAt.getTime() - Date.now() - 1500));
    const during = await time(async () => {
      while ((await api.medal.leaderboard.query({ limit: 1 })).players < players) {
        most = Math.max(most, megabytes(node.pid).now);
        await sleep(250);
      }
    });
    return {
      'until the last verdict, s': (Date.now() - dueAt.getTime()) / 1000,
      'memory added, MB': most - before,
      'action p99 in quiet, ms': percentile(quiet.action, 99),
      'action p99 while judging, ms': percentile(during.action, 99),
      'longest action while judging, ms': Math.max(...during.action),
    };
  },
};

/** Draws and undoes by turns. Each `variant` is another game to the server. */
function soloGame(length: number, variant: number) {
  const times = Array.from({ length }, (_, index) => index * 400 + variant);
  return { mode: 'easy' as const, number: 1, actions: 'du'.repeat(length / 2), times };
}

/** The longest log that a solo deal may have. */
function soloRecord(number: number) {
  const { actions, times } = soloGame(LIMITS.actionsInAttempt, 0);
  const log = times.map((time, index) => `${actions.charAt(index)}@${time};`).join('');
  const clock = { playedMs: 0, restartedMs: 0, playedAt: 0, wonAt: null, spoiledAt: null };
  return { kind: 'record', mode: 'easy', number, games: [{ key: 1, log, future: '', ...clock }] };
}

async function repeat(flood: Repeated, seconds: number, statuses: number[]): Promise<void> {
  const end = performance.now() + seconds * 1000;
  let sent = 0;
  async function keepSending(): Promise<void> {
    while (performance.now() < end && sent < (flood.most ?? Infinity)) {
      const [{ status }] = await Promise.all([flood.send(sent++), sleep(FLOOD_EVERY_MS)]);
      statuses.push(status);
    }
  }
  await Promise.all(Array.from({ length: flood.atOnce }, keepSending));
}

/** Seats a racer, and gives the function that times them while something else goes on. */
async function seatBystander(run: Run) {
  const page = await (await HomePage.open(run.browser())).makeRoom('friends');
  await page.start();
  await page.until(({ phase }) => phase === 'running');
  let seq = 0;
  let acting: Promise<unknown> = Promise.resolve();
  const act = () => (acting = acting.then(() => page.act(seq, seq++ % 2 ? 'u' : 'd')));
  return (meanwhile: () => Promise<unknown>) => timeBystander(run, act, meanwhile);
}

/**
 * Times a racer's actions, and visitors' pages. Both fall due at a fixed rate and are timed from
 * then, so a long stall counts for all that it holds up.
 */
async function timeBystander(
  run: Run,
  act: () => Promise<unknown>,
  meanwhile: () => Promise<unknown>,
) {
  await run.untilIdle();
  const began = performance.now();
  let ended = Infinity;
  async function atRate(everyMs: number, work: () => Promise<unknown>): Promise<number[]> {
    const times: Promise<number>[] = [];
    for (let due = began; due < ended; due += everyMs) {
      await sleep(Math.max(0, Math.ceil(due - performance.now())));
      const dueAt = due;
      times.push(work().then(() => performance.now() - dueAt));
    }
    return Promise.all(times);
  }

  const [action, pages] = await Promise.all([
    atRate(ACTION_EVERY_MS, act),
    atRate(PAGE_EVERY_MS, () => run.browser().get('document', '/')),
    meanwhile().finally(() => (ended = performance.now())),
  ]);
  return { action, page: pages, ms: ended - began };
}
