import { setTimeout as sleep } from 'node:timers/promises';

import { parseBoard, startPosition, unwrap } from '@under-par/engine';
import { readSettings, type RunningServer, startServer } from '@under-par/server';
import { Client, createStorage } from '@under-par/server/testing';
import { seededRandom } from '@under-par/solver';
import { weighForks } from '@under-par/solver/review';

import { median, round } from '../figures';
import { casual, linesFrom } from './players';

const SIZES = [10_000, 100_000];
const HOLE = 3;
const LOADS = 41;
const TARGET = 3;
const ROWS_IN_INSERT = 5000;

/** Loads the forks of one hole at two sizes of field. */
export async function measureForks(): Promise<boolean> {
  const storage = await createStorage();
  const variables = {
    ...storage.variables,
    PORT: '0',
    LOG_LEVEL: 'error',
    RATE_LIMIT_SCALE: '100',
  };
  // The clock stands still, so that the day cannot end in mid-run.
  const now = new Date();
  const server = await startServer(readSettings(variables), {
    clock: { now: () => now },
    dealsForEachLevel: 1,
    onCrash: (error) => {
      throw error;
    },
  });
  try {
    const { api } = await Client.enter(server.url);
    const { id } = await api.daily.start.mutate({ hole: HOLE });
    await api.daily.sign.mutate({ attemptId: id });
    const { rules, board } = await api.replay.summary.query({ id });
    const start = startPosition(rules, unwrap(parseBoard(board)));
    const [playOut, player] = [linesFrom(start), casual(seededRandom([1]))];
    const hole = { day: now.toISOString().slice(0, 10), hole: HOLE };

    const rows = [];
    for (const [index, size] of SIZES.entries()) {
      const lines = Array.from({ length: size - (SIZES[index - 1] ?? 0) }, () => playOut(player));
      const began = performance.now();
      await addAttempts(server, id, lines);
      const mergedPerSecond = lines.length / ((performance.now() - began) / 1000);

      const { players, crossroads } = await api.replay.forks.query(hole);
      if (players !== size) throw new Error(`${players} of ${size} lines were merged`);
      const request = await medianMs(() => api.replay.forks.query(hole));
      const solving = await medianMs(() => weighForks(start, crossroads, 8));
      rows.push({
        attempts: size,
        'move counts stored': await server.db.moveCount.count(),
        'merged a second': round(mergedPerSecond, 0),
        request,
        solving,
        load: round(request + solving),
        'recent list': await medianMs(() => api.replay.browse.query({}), 5),
        'best list': await medianMs(() => api.replay.browse.query({ order: 'best' }), 5),
        rivals: await medianMs(() => api.replay.rivals.query({ id }), 5),
      });
    }
    const [small, large] = rows;
    if (!small || !large) return false;
    const ratios = [large.request / small.request, large.load / small.load].map((it) =>
      round(it, 2),
    );
    console.log(`Forks on ${storage.variables.DATABASE_URL ? 'PostgreSQL' : 'PGlite'}, median ms`);
    console.table(rows);
    console.log(`Ratio: request ${ratios.join(', whole load ')}. Target: ${TARGET}`);
    return ratios.every((ratio) => ratio <= TARGET);
  } finally {
    await server.stop();
    await storage.remove();
  }
}

/** Adds final attempts like a given one, and waits until the server's own sweep has merged them. */
async function addAttempts({ db }: RunningServer, like: string, lines: string[]): Promise<void> {
  const model = await db.attempt.findUniqueOrThrow({ where: { id: like } });
  const before = await db.player.count();
  for (let from = 0; from < lines.length; from += ROWS_IN_INSERT) {
    const rows = lines.slice(from, from + ROWS_IN_INSERT).map((line, index) => ({
      id: `bench-${before + from + index}`,
      line,
      score: 35 - line.replaceAll('d', '').length,
    }));
    const json = JSON.stringify(rows);
    await db.$executeRaw`
      INSERT INTO player (id, name, "createdAt")
      SELECT id, id, ${model.startedAt} FROM json_to_recordset(${json}::json) AS added(id text)`;
    await db.$executeRaw`
      INSERT INTO attempt
      SELECT copy.* FROM attempt, json_to_recordset(${json}::json) AS added(id text, line text, score int),
        json_populate_record(attempt, json_build_object(
          'id', added.id, 'playerId', added.id, 'seq', length(added.line), 'line', added.line,
          'bestLine', rtrim(added.line, 'd'), 'bestScore', added.score, 'inForks', false,
          'finalAt', attempt."finalAt" - random() * interval '1 hour'
        )) AS copy
      WHERE attempt.id = ${like}`;
    await db.$executeRaw`
      INSERT INTO batch ("attemptId", seq, actions, at)
      SELECT id, 0, line, ${model.startedAt}
      FROM json_to_recordset(${json}::json) AS added(id text, line text)`;
  }
  while (await db.attempt.findFirst({ where: { contest: 'hole', inForks: false } }))
    await sleep(1000);
}

async function medianMs(work: () => unknown, runs = LOADS): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  return round(median(times));
}
