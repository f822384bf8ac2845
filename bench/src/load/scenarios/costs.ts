// What one visit, one race and one large room cost the site.
import { setTimeout as sleep } from 'node:timers/promises';

import { gather, HomePage, start, type Timing } from '@under-par/e2e/simulated';
import { LIMITS } from '@under-par/protocol';

import { percentile } from '../../figures';
import { RACE_SIZE } from '../pacer';
import type { Scenario } from './compare';
import type { Run } from './run';

/** Visits overlap, so that the pauses in them do not add up. */
const VISITS_AT_ONCE = 4;
const PAGES_FOR_EACH_VISIT = 5;
const IDLE_MS = 5000;

export const visit: Scenario = {
  title: 'A first visit to the home page, with all that its service worker stores',
  defaults: { players: [20], seconds: 0, runs: 3, pace: 1, firstVisits: 100 },
  short: { players: [4] },
  async measure(run) {
    const [visits] = run.options.players;
    const visiting = run.meter();
    for (let done = 0; done < visits; done += VISITS_AT_ONCE) {
      const browsers = run.group(Math.min(VISITS_AT_ONCE, visits - done));
      await Promise.all(browsers.map(async (browser) => (await HomePage.open(browser)).stored));
    }
    const cpu = visiting();
    const count = (...kinds: Timing['kind'][]): number =>
      kinds.flatMap((kind) => run.times(kind)).length / visits;
    const figures = {
      'CPU of a visit, ms': (cpu.server + cpu.database) / visits,
      'its requests': count('document', 'file', 'procedure'),
      'its documents': count('document'),
      'the generator’s CPU for it, ms': cpu.generator / visits,
    };

    await run.reset();
    const pages = visits * PAGES_FOR_EACH_VISIT;
    const drawing = run.meter();
    for (let page = 0; page < pages; page++) await run.browser().get('document', '/');
    return { ...figures, 'CPU of the home page alone, ms': drawing().server / pages };
  },
};

export const race: Scenario = {
  title: 'One race of four, from the ready marks to the results, less what an idle site uses',
  defaults: { players: [20], seconds: 0, runs: 3, pace: 1.5, firstVisits: 0 },
  short: { players: [8], pace: 6 },
  settings: { shared_preload_libraries: 'pg_stat_statements' },
  async measure(run) {
    const races = Math.ceil(run.options.players[0] / RACE_SIZE);
    const idle = await measureWork(run, () => sleep(IDLE_MS));
    const rooms = await Promise.all(
      Array.from({ length: races }, () => gather(run.group(), run.pauseMs)),
    );
    // By then the browsers have checked their service workers.
    await sleep(2000);

    const began = performance.now();
    const busy = await measureWork(run, () =>
      Promise.all(
        rooms.map(async (pages) => {
          await start(pages, run.pauseMs);
          await Promise.all(pages.map((page) => page.race(run.pauseMs)));
        }),
      ),
    );
    const each = (figure: keyof typeof busy): number =>
      (busy[figure] - (idle[figure] * busy.ms) / idle.ms) / races;
    return {
      'CPU, ms': each('server') + each('database'),
      'of it the database’s, ms': each('database'),
      statements: each('statements'),
      'of them to store actions': each('appends'),
      actions: run.times('action', began).length / races,
      'reads of the room': countReads(run, began) / races,
    };
  },
};

export const bigRoom: Scenario = {
  title: 'One room fills, and 16 of its members race while the rest watch',
  defaults: { players: [LIMITS.membersInRoom], seconds: 30, runs: 1, pace: 1.5, firstVisits: 0 },
  short: { players: [40], seconds: 5, pace: 6 },
  async measure(run) {
    const {
      players: [players],
      seconds,
    } = run.options;
    const megabytes = (): number =>
      run.browsers.reduce((sum, { apiBytes }) => sum + apiBytes, 0) / 1e6;
    async function measurePhase<Value>(phase: string, work: () => Promise<Value>) {
      const [began, sent, used] = [performance.now(), megabytes(), run.meter()];
      const value = await work();
      await run.untilIdle();
      const cpu = used();
      const figures = {
        [`${phase}: MB sent`]: megabytes() - sent,
        [`${phase}: reads of the room`]: countReads(run, began),
        [`${phase}: procedure p99, ms`]: percentile(run.times('procedure', began), 99),
        [`${phase}: CPU, ms`]: cpu.server + cpu.database,
      };
      return { value, figures };
    }

    const { value: pages, figures } = await measurePhase('filling', () =>
      gather(run.group(players), run.pauseMs, (seconds * 1000) / players),
    );
    const racing = await measurePhase('racing', async () => {
      await pages[0].start();
      await Promise.all(pages.map((page) => page.race(run.pauseMs)));
    });
    return {
      ...figures,
      ...racing.figures,
      'racing: action p99, ms': percentile(run.times('action'), 99),
    };
  },
};

function countReads({ timings }: Run, since: number): number {
  const isRead = ({ name }: Timing): boolean => name === 'room:watch' || name === 'room.get';
  return timings.filter((timing) => timing.startedAt >= since && isRead(timing)).length;
}

/** Statements are as PostgreSQL counts them, with each BEGIN and COMMIT. */
function measureWork(run: Run, work: () => Promise<unknown>) {
  return run.site.withDatabase(async (query) => {
    await query('CREATE EXTENSION IF NOT EXISTS pg_stat_statements');
    await query('SELECT pg_stat_statements_reset()');
    const [began, used] = [performance.now(), run.meter()];
    await work();
    const [ms, cpu] = [performance.now() - began, used()];
    const [counts] = await query<{ statements: number; appends: number | null }>(`
      SELECT sum(calls)::int AS statements,
        sum(calls) FILTER (WHERE query ~* 'INSERT INTO \\S*batch')::int AS appends
      FROM pg_stat_statements WHERE query NOT LIKE '%pg_stat_statements%'`);
    return { ms, ...cpu, statements: counts?.statements ?? 0, appends: counts?.appends ?? 0 };
  });
}
