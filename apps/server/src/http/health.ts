import { setTimeout as sleep } from 'node:timers/promises';

import type { FastifyInstance } from 'fastify';

import { type Db, ping } from '../db/database';
import type { RedisLink } from '../redis/link';

export const LIVENESS_PATH = '/livez';

const PATIENCE_MS = 5000;

/** Whether this node should be sent players. */
export class Health {
  draining = false;
  readonly database: () => Promise<boolean>;
  readonly pages: () => Promise<boolean>;

  constructor(
    db: Db,
    pagesUrl: string | undefined,
    readonly redis: RedisLink | undefined,
  ) {
    this.database = probe(() => ping(db));
    // Once a page has been drawn, a file is proof enough, and a proxy asks every second.
    let path = '/';
    this.pages = probe(async () => {
      if (pagesUrl === undefined) return;
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const { ok, status } = await fetch(pagesUrl + path, { method: 'HEAD', signal });
      if (!ok) throw new Error(`The web app answered ${status}`);
      path = '/robots.txt';
    });
  }
}

export function serveHealth(app: FastifyInstance, health: Health): void {
  app.get(LIVENESS_PATH, () => ({ live: true }));

  for (const path of ['/readyz', '/healthz']) {
    app.get<{ Querystring: { exclude?: unknown } }>(path, async ({ query }, reply) => {
      void reply.header('cache-control', 'no-store');
      // At once, because the proxy has only half of the drain to learn it.
      if (health.draining) return reply.status(503).send({ draining: true });
      const [database, pages] = await Promise.all([
        query.exclude === 'database' ? undefined : health.database(),
        health.pages(),
      ]);
      const { draining } = health;
      // Redis does not count: play goes on without it, and all nodes would drop out together.
      const ready = database !== false && pages && !draining;
      return reply
        .status(ready ? 200 : 503)
        .send({ database, pages, redis: health.redis?.up, draining });
    });
  }
}

/** Anyone may ask, so those who ask together share one check. */
function probe(check: () => Promise<void>): () => Promise<boolean> {
  let running: Promise<boolean> | undefined;
  return () => {
    running ??= check()
      .then(
        () => true,
        () => false,
      )
      .finally(() => (running = undefined));
    return Promise.race([running, sleep(PATIENCE_MS, false, { ref: false })]);
  };
}
