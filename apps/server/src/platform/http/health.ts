import { setTimeout as sleep } from 'node:timers/promises';

import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';

import { Condition } from '../condition';
import { type Database, ping } from '../db/database';
import type { RedisLink } from '../redis';
import type { DueWork, Sweepers } from '../sweeper';

export const LIVENESS_PATH = '/livez';

const PATIENCE_MS = 5000;
const DATABASE = { failing: 'the database cannot be used', mended: 'the database works again' };
const PAGES = { failing: 'the web app does not answer', mended: 'the web app answers again' };

interface Parts {
  readonly pagesUrl: string | undefined;
  readonly redis: RedisLink | undefined;
  readonly sweepers: Sweepers;
}

/** Whether this node should be sent players. */
export class Health implements DueWork {
  draining = false;
  readonly database: () => Promise<boolean>;
  readonly pages: () => Promise<boolean>;

  constructor(
    { db, log }: { db: Database; log: Logger },
    readonly parts: Parts,
  ) {
    const { pagesUrl } = parts;
    this.database = probe(new Condition(log, DATABASE), () => ping(db));
    // Once a page has been drawn, a file is proof enough, and a proxy asks every second.
    let path = '/';
    this.pages = probe(new Condition(log, PAGES), async () => {
      if (pagesUrl === undefined) return;
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const { ok, status } = await fetch(pagesUrl + path, { method: 'HEAD', signal });
      if (!ok) throw new Error(`The web app answered ${status}`);
      path = '/robots.txt';
    });
  }

  /** A proxy does not ask about the database, and the log must tell of it all the same. */
  async runDue(): Promise<null> {
    await this.database();
    return null;
  }
}

export function serveHealth(app: FastifyInstance, health: Health): void {
  app.get(LIVENESS_PATH, () => ({ live: true }));

  for (const path of ['/readyz', '/healthz']) {
    app.get<{ Querystring: { exclude?: unknown } }>(path, async ({ query }, reply) => {
      void reply.header('cache-control', 'no-store');
      // At once, because the proxy has only half of the drain to learn it.
      if (health.draining) return reply.status(503).send({ draining: true });
      const whole = query.exclude !== 'database';
      const [database, pages] = await Promise.all([
        whole ? health.database() : undefined,
        health.pages(),
      ]);
      const { draining, parts } = health;
      // All that they do is in the database.
      const sweepers = whole ? parts.sweepers.working : undefined;
      // Redis does not count: play goes on without it, and all nodes would drop out together.
      const ready = database !== false && sweepers !== false && pages && !draining;
      return reply
        .status(ready ? 200 : 503)
        .send({ database, sweepers, pages, redis: parts.redis?.up, draining });
    });
  }
}

/** Anyone may ask, so those who ask together share one check. */
function probe(condition: Condition, check: () => Promise<void>): () => Promise<boolean> {
  let running: Promise<void> | undefined;
  return async () => {
    running ??= check().finally(() => (running = undefined));
    try {
      await Promise.race([running, losePatience()]);
      condition.pass();
      return true;
    } catch (error) {
      condition.fail(error);
      return false;
    }
  };
}

async function losePatience(): Promise<never> {
  await sleep(PATIENCE_MS, null, { ref: false });
  throw new Error(`No answer came in ${PATIENCE_MS / 1000} s`);
}
