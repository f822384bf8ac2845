// What someone else's heavy use does to a player who has no part in it.
import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { type Browser, HomePage } from '@under-par/e2e/simulated';
import { LIMITS, RATES } from '@under-par/protocol';

import { median, percentile } from '../../figures';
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
  defaults: { players: [32], seconds: 10, runs: 1, pace: 1, firstVisits: 0 },
  short: { players: [8], seconds: 2 },
  async measure(run) {
    const {
      players: [width],
      seconds,
    } = run.options;
    const quiet = await timeBystander(run, () => sleep(seconds * 1000));
    const figures: Figures = {};
    const note = (when: string, times: typeof quiet): void => {
      for (const kind of ['action', 'page'] as const) {
        const p95 = percentile(times[kind], 95);
        figures[`${when}: ${kind} median, ms`] = median(times[kind]);
        figures[`${when}: ${kind} p95, ms`] = p95;
        if (times !== quiet)
          figures[`${when}: ${kind} p95, times the quiet`] = p95 / percentile(quiet[kind], 95);
      }
    };
    note('quiet', quiet);

    for (const [name, prepare] of Object.entries(FLOODS)) {
      const guest = run.browser({ connections: width });
      await guest.api.player.enter.mutate({});
      const flood = await prepare(guest, width);
      const statuses: number[] = [];
      note(name, await timeBystander(run, () => repeat(flood, seconds, statuses)));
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
    const quiet = await timeBystander(run, () => sleep(options.seconds * 1000));
    const during = await timeBystander(run, () =>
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

/**
 * Times a racer's actions, and visitors' pages, while something else goes on. Both fall due at a
 * fixed rate and are timed from then, so a long stall counts for all that it holds up.
 */
async function timeBystander(run: Run, meanwhile: () => Promise<unknown>) {
  const racer = run.browser();
  const page = await (await HomePage.open(racer)).makeRoom('friends');
  await page.start();
  await page.until(({ phase }) => phase === 'running');
  await run.untilIdle();

  const began = performance.now();
  let ended = Infinity;
  async function atRate(
    everyMs: number,
    work: (index: number) => Promise<unknown>,
  ): Promise<number[]> {
    const times: Promise<number>[] = [];
    for (let due = began; due < ended; due += everyMs) {
      await sleep(Math.max(0, Math.ceil(due - performance.now())));
      const dueAt = due;
      times.push(work(times.length).then(() => performance.now() - dueAt));
    }
    return Promise.all(times);
  }

  let acting: Promise<unknown> = Promise.resolve();
  const [action, pages] = await Promise.all([
    atRate(
      ACTION_EVERY_MS,
      (seq) => (acting = acting.then(() => page.act(seq, seq % 2 ? 'u' : 'd'))),
    ),
    atRate(PAGE_EVERY_MS, () => run.browser().get('document', '/')),
    meanwhile().finally(() => (ended = performance.now())),
  ]);
  await page.resign();
  return { action, page: pages, ms: ended - began };
}
