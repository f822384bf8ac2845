// A whole field at one hole, and what its standings cost to read.
import { setTimeout as sleep } from 'node:timers/promises';

import { playTournament } from '@under-par/e2e/simulated';
import type { Plan } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import { median, percentile } from '../../figures';
import type { Figures, Scenario } from './compare';
import { measureCrowd, stepUp } from './crowds';
import type { Run } from './run';

/** From the last arrival to the opening of the hole. */
const GATHERING_MS = 10_000;
const READS_IN_SECOND = 100;
/** Longer than a node keeps any of these standings. */
const UNTIL_STALE_MS = 1500;
const STALE_READS = 5;

export const tournament: Scenario = {
  title: 'Tournament: people join by its link, and all start its hole at the same moment',
  defaults: { players: [1000], seconds: 30, runs: 3, pace: 1.5, firstVisits: 0 },
  short: { players: [40], seconds: 5, pace: 6 },
  isNew: true,
  measure: (run) =>
    stepUp(run, async (players) => {
      const opensInMs = run.options.seconds * 1000 + GATHERING_MS;
      const { id } = await organise(run, { preset: 'live', holeCount: 1 }, opensInMs);
      const { figures, held } = await measureCrowd(run, players, 1, ([browser]) =>
        playTournament(browser, id, run.pauseMs).then(() => []),
      );
      const starts = run.timings.filter(({ name }) => name === 'tournament:start');
      const [asked, waits] = [starts.map((one) => one.startedAt), starts.map(({ ms }) => ms)];
      return {
        held,
        figures: {
          ...figures,
          'first start to last, ms': Math.max(...asked) - Math.min(...asked),
          'start p50, ms': percentile(waits, 50),
          'start p99, ms': percentile(waits, 99),
        },
      };
    }),
};

export const standings: Scenario = {
  title: 'Standings: a player reads the board of a tournament in which all have played five holes',
  defaults: { players: [200, 2000], seconds: 8, runs: 3, pace: 1, firstVisits: 0 },
  short: { seconds: 2 },
  isNew: true,
  // One player makes every read, which the real limits would not allow.
  seeded: true,
  async measure(run) {
    const figures: Figures = {};
    const boards = [];
    for (const players of run.options.players) boards.push(await seedBoard(run, players));
    // The first pass only warms the code up.
    for (const { players, read } of [...boards.slice(0, 1), ...boards]) {
      const staleWaits = [];
      while (staleWaits.length < STALE_READS)
        staleWaits.push(await sleep(UNTIL_STALE_MS).then(read));
      const used = run.meter();
      const waits = await Promise.all(
        Array.from({ length: run.options.seconds * READS_IN_SECOND }, (_, index) =>
          sleep((index * 1000) / READS_IN_SECOND).then(read),
        ),
      );
      const { server, database } = used();
      figures[`${players} players: CPU a read, µs`] = (1000 * (server + database)) / waits.length;
      figures[`${players} players: p50, ms`] = percentile(waits, 50);
      figures[`${players} players: p99, ms`] = percentile(waits, 99);
      figures[`${players} players: a lone read, ms`] = median(staleWaits);
    }
    return figures;
  },
};

async function organise({ site }: Run, plan: Pick<Plan, 'preset' | 'holeCount'>, inMs: number) {
  const organiser = await Client.enter(site.nodes[0].url);
  const start = new Date(Date.now() + inMs).toISOString().slice(0, -1);
  const { id } = await organiser.api.tournament.create.mutate({
    name: 'Cup',
    level: 'easy',
    plan: { ...plan, start, timeZone: 'UTC' },
  });
  return { id, organiser };
}

/** One player begins every hole through the API, and their rows are copied with other scores. */
async function seedBoard(run: Run, players: number) {
  const { id, organiser } = await organise(run, { preset: 'lunch' }, 0);
  const { tournament: api } = organiser.api;
  for (const hole of [1, 2, 3, 4, 5]) await api.start.mutate({ id, hole });
  const { id: playerId } = organiser.player;
  const copy = (table: string, key: string, changes: string): string => `
    INSERT INTO ${table} SELECT copied.* FROM ${table}, generate_series(2, ${players}) n,
      jsonb_populate_record(${table}, jsonb_build_object(${changes})) copied
    WHERE ${table}."${key}" = '${playerId}'`;
  const copied = (key: string, table: string): string =>
    `'${key}', md5(${table}."${key}" || n)::uuid`;
  await run.site.withDatabase(async (query) => {
    await query(copy('player', 'id', `${copied('id', 'player')}, 'userId', null`));
    await query(copy('entrant', 'playerId', copied('playerId', 'entrant')));
    const ids = (table: string, key: string): string =>
      `${copied(key, table)}, ${copied('playerId', table)}`;
    await query(copy('attempt', 'playerId', ids('attempt', 'id')));
    await query(copy('tournament_entry', 'playerId', ids('tournament_entry', 'attemptId')));
    await query(`
      UPDATE attempt SET "finalAt" = "startedAt", "bestScore" = floor(random() * 15) - 3
      WHERE "contestId" LIKE '${id}/%'`);
    await query('ANALYZE');
  });
  async function read(): Promise<number> {
    const began = performance.now();
    const view = await api.get.query({ id });
    if (view.players !== players) throw new Error(`The board has ${view.players} players`);
    return performance.now() - began;
  }
  return { players, read };
}
