import { setTimeout as sleep } from 'node:timers/promises';

import type { HealthView } from '@under-par/protocol';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';

import { type Database, ping } from '../db/database';
import { StatusLog } from '../log';
import type { RedisConnections } from '../redis';
import type { DueWork, Sweepers } from '../sweeper';

export const LIVENESS_PATH = '/livez';

const TIMEOUT_MS = 5000;
const DATABASE = { failed: 'the database cannot be used', recovered: 'the database works again' };
const PAGES = { failed: 'the web app does not answer', recovered: 'the web app answers again' };

interface Parts {
  readonly pagesUrl: string | undefined;
  readonly redis: RedisConnections | undefined;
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
    this.database = sharedCheck(new StatusLog(log, DATABASE), () => ping(db));
    // A proxy checks every second, so render a page only once and then ask for a static file.
    let path = '/';
    this.pages = sharedCheck(new StatusLog(log, PAGES), async () => {
      if (pagesUrl === undefined) return;
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const { ok, status } = await fetch(pagesUrl + path, { method: 'HEAD', signal });
      if (!ok) throw new Error(`The web app answered ${status}`);
      path = '/icon.svg';
    });
  }

  /** Every check, for a person to read. */
  async view(): Promise<HealthView> {
    const [database, pages] = await Promise.all([this.database(), this.pages()]);
    const { sweepers, redis } = this.parts;
    return { database, sweepers: sweepers.working, pages, redis: redis?.up ?? null };
  }

  /** The proxy's checks exclude the database, so check it here to get its outages logged. */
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
      // Skip the slow checks: the proxy has only the first half of the drain to notice it.
      if (health.draining) return reply.status(503).send({ draining: true });
      const withDatabase = query.exclude !== 'database';
      const [database, pages] = await Promise.all([
        withDatabase ? health.database() : undefined,
        health.pages(),
      ]);
      const { draining, parts } = health;
      // Sweepers fail whenever the database does, so they are excluded with it.
      const sweepers = withDatabase ? parts.sweepers.working : undefined;
      // Redis does not count: play goes on without it, and all nodes would drop out together.
      const ready = database !== false && sweepers !== false && pages && !draining;
      return reply
        .status(ready ? 200 : 503)
        .send({ database, sweepers, pages, redis: parts.redis?.up, draining });
    });
  }
}

/** The health routes are public, so concurrent requests share one run of the check. */
function sharedCheck(status: StatusLog, check: () => Promise<void>): () => Promise<boolean> {
  let running: Promise<void> | undefined;
  return async () => {
    running ??= check().finally(() => (running = undefined));
    try {
      await Promise.race([running, timeOut()]);
      status.succeeded();
      return true;
    } catch (error) {
      status.failed(error);
      return false;
    }
  };
}

async function timeOut(): Promise<never> {
  await sleep(TIMEOUT_MS, null, { ref: false });
  throw new Error(`No answer came in ${TIMEOUT_MS / 1000} s`);
}
