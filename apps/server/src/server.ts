import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import type { Logger } from 'pino';

import { api } from './api/endpoint';
import { socketApi } from './api/socket';
import { type Auth, createAuth } from './features/accounts';
import type { Environment } from './features/environment';
import { watchForRestore } from './operator/backups';
import { serveOperator } from './operator/operator';
import { type Clock, systemClock } from './platform/clock';
import { Closers } from './platform/closers';
import { generatedSecret } from './platform/data-folder';
import { type Database, openDatabase } from './platform/db/database';
import { createApp } from './platform/http/app';
import { ClientAddresses } from './platform/http/client-addresses';
import { Health } from './platform/http/health';
import { pipeHotReload } from './platform/http/hot-reload';
import { Metrics } from './platform/http/metrics';
import { httpOrigin, lanAddress, listen } from './platform/http/port';
import { RateLimits } from './platform/http/rate-limits';
import { createLog } from './platform/log';
import { RedisConnections } from './platform/redis';
import type { Settings } from './platform/settings';
import { socketAnnouncer } from './platform/sockets/announcer';
import { redisAnnouncer } from './platform/sockets/redis-announcer';
import { createSocketServer, Sockets } from './platform/sockets/sockets';
import { Sweepers } from './platform/sweeper';
import { createServices, type Services } from './services';

/** For a whole site. A server with no pages, as in tests, starts sooner without them. */
const EXTRA_LISTENERS = 15;

/** The web app, which runs in a process of its own. */
export interface Pages {
  /** Resolves once it serves. */
  readonly url: Promise<string>;
  /** The folder that it was built in. Without one it is `next dev`. */
  readonly build?: string;
  stop(): unknown;
}

export interface ServerOptions {
  /** Listens on every interface, and invites with the local network's address. */
  readonly lan?: boolean;
  readonly startPages?: (log: Logger, apiUrl: string) => Pages;
  /** Called when the embedded database has died and cannot be opened again. */
  readonly onCrash: (error: Error) => void;
  /** Called when a backup has replaced the database. The server must then be started afresh. */
  readonly onRestored?: () => void;
  readonly clock?: Clock;
  readonly dealsForEachLevel?: number;
  /** Whether to mine a first stock of puzzles, and to search for evidence. Both keep a core busy. */
  readonly solvesInBackground?: boolean;
  /** Replaces the hashing of passwords, which is slow on purpose. */
  readonly hashing?: Pick<Auth, 'hash' | 'verify'>;
}

export interface RunningServer {
  /** Where to point a browser on this machine. */
  readonly url: string;
  readonly port: number;
  /** The origin for invitation links, from PUBLIC_URL or the local network's address. */
  readonly inviteOrigin: string | undefined;
  readonly metricsUrl: string | undefined;
  readonly db: Database;
  readonly services: Services;
  /** Drains first, for DRAIN_SECONDS. */
  stop(): Promise<void>;
}

/** Starts everything. If it cannot, it leaves nothing running. */
export async function startServer(
  settings: Settings,
  options: ServerOptions,
): Promise<RunningServer> {
  const closers = new Closers();
  try {
    return await start(settings, options, closers);
  } catch (error) {
    await closers.run();
    throw error;
  }
}

async function start(
  settings: Settings,
  options: ServerOptions,
  closers: Closers,
): Promise<RunningServer> {
  const { lan = false, onCrash, clock = systemClock, dealsForEachLevel = 20 } = options;
  const { publicUrl } = settings;
  const log = createLog(settings);
  if (settings.authSecret !== undefined && settings.authSecret.length < 32) {
    log.warn('AUTH_SECRET should be 32 random characters or more');
  }

  // Ports come first, so that a busy one is reported before anything slow starts.
  const host = lan ? '0.0.0.0' : settings.host;
  const port = await listen(host, settings.port, {
    extraListeners: options.startPages ? EXTRA_LISTENERS : 0,
  });
  closers.add(() => port.close());
  const metricsPort =
    settings.metricsPort === undefined
      ? undefined
      : await listen(settings.metricsHost, settings.metricsPort, { prefix: 'METRICS_' });
  closers.add(() => metricsPort?.close());
  const lanHost = lan ? lanAddress(networkInterfaces()) : undefined;
  const inviteOrigin = publicUrl ?? (lanHost && httpOrigin(lanHost, port.number));

  // The web app boots in its own process while the database and Redis are opened.
  const pages = options.startPages?.(log, httpOrigin(host, port.number));
  closers.add(() => pages?.stop());
  const db = await openDatabase(settings, { closers, log, onCrash });
  if (!settings.databaseUrl) closers.add(await serveOperator(db, settings, { log, clock }));
  const secret = settings.authSecret ?? (await generatedSecret(settings.dataDir));
  const redis =
    settings.redisUrl === undefined ? undefined : new RedisConnections(settings.redisUrl, log);
  closers.add(() => redis?.close());
  await redis?.open();
  const pagesUrl = await pages?.url;

  const io = createSocketServer();
  const viaRedis = redis && redisAnnouncer(io, redis, db);
  closers.add(() => viaRedis?.stop());
  const random = (bound: number): number => randomInt(bound);
  const announcer = viaRedis ?? socketAnnouncer(io, { isOnlyNode: true });
  const env: Environment = { db, clock, random, log, announcer, inviteOrigin };
  const auth = { ...createAuth(db, { secret, publicUrl, log }), ...options.hashing };
  const services = createServices(env, auth, {
    dealsForEachLevel,
    weeklyOpen: settings.weeklyOpen,
  });
  await services.lifecycle.reinstate();
  services.deals.refill();
  closers.add(() => services.deals.stop());
  closers.add(() => services.solo.stop());
  closers.add(() => services.shares.stop());
  closers.add(() => services.judge.stop());
  closers.add(() => services.puzzleSupply.stop());
  closers.add(() => services.evidence.stop());
  const sweepers = new Sweepers(env);
  closers.add(() => sweepers.stop());
  for (const [name, work] of Object.entries(services.dueWork)) sweepers.start(name, work);
  if (options.solvesInBackground ?? true) {
    services.puzzleSupply.stock();
    sweepers.start('evidence', services.evidence);
  }
  if (viaRedis) sweepers.start('presence', viaRedis);
  if (options.onRestored) {
    sweepers.start('restores', await watchForRestore(db.pool, options.onRestored));
  }

  const health = new Health(env, { pagesUrl, redis, sweepers });
  sweepers.start('health', health);
  const metrics = metricsPort && new Metrics(health, () => io.sockets.sockets.size);
  if (metrics) metricsPort.serve(metrics.endpoint);
  const addresses = new ClientAddresses(settings.trustedProxies);
  const rateLimits = new RateLimits(settings.rateLimitScale, redis);
  const transport = { settings, log, addresses, rateLimits, metrics };
  const hotReload = pages !== undefined && pages.build === undefined;
  const webApp = pagesUrl === undefined ? undefined : { url: pagesUrl, build: pages?.build };
  const app = await createApp(transport, {
    server: port.server,
    health,
    webApp,
    api: (scope) => api(scope, transport, services, health),
  });
  closers.add(() => app.close());
  port.serve((request, response) => app.routing(request, response));
  const sockets = new Sockets(io, transport, socketApi(services));
  sockets.attach(port.server, { sharesUpgrades: hotReload });
  if (hotReload && pagesUrl) pipeHotReload(port.server, pagesUrl);

  // Added last, so a stop begins here. Half of the drain is for the proxy to notice that this node
  // is not ready, and half for moving the players to other nodes.
  closers.add(async () => {
    const halfMs = settings.drainMs / 2;
    health.draining = true;
    if (halfMs > 0) log.info({ seconds: settings.drainMs / 1000 }, 'draining');
    await sleep(halfMs);
    viaRedis?.freeze();
    await sockets.drain(halfMs);
    await port.close();
  });

  const url = httpOrigin(host, port.number);
  const metricsUrl =
    metricsPort && `${httpOrigin(settings.metricsHost, metricsPort.number)}/metrics`;
  const database = settings.databaseUrl ? 'postgresql' : 'embedded';
  log.info({ url, metricsUrl, database }, 'started');
  const stop = (): Promise<void> => closers.run();
  return { url, port: port.number, inviteOrigin, metricsUrl, db, services, stop };
}
