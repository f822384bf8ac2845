import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import type { Logger } from 'pino';

import { api } from './api/endpoint';
import { socketApi } from './api/socket';
import { createAuth } from './features/accounts/auth';
import type { Environment } from './features/environment';
import { watchForRestore } from './operator/backups';
import { serveOperator } from './operator/operator';
import { type Clock, systemClock } from './platform/clock';
import { Closers } from './platform/closers';
import { type Database, openDatabase } from './platform/db/database';
import { httpOrigin, lanAddress } from './platform/http/address';
import { createApp } from './platform/http/app';
import { Health } from './platform/http/health';
import { pipeHotReload } from './platform/http/hot-reload';
import { Metrics } from './platform/http/metrics';
import { metricsEndpoint } from './platform/http/metrics-endpoint';
import { takePort } from './platform/http/port';
import { RateLimits } from './platform/http/rate-limits';
import { Visitors } from './platform/http/visitors';
import { createLog } from './platform/log';
import { RedisLink } from './platform/redis';
import { generatedSecret } from './platform/secret';
import type { Settings } from './platform/settings';
import { sharedAnnouncer } from './platform/sockets/redis-announcer';
import { socketAnnouncer } from './platform/sockets/socket-announcer';
import { createSocketServer, Sockets } from './platform/sockets/sockets';
import { Sweepers } from './platform/sweeper';
import { createServices, type Services } from './services';

/** The web app, which runs in a process of its own. */
export interface Pages {
  /** Resolves once it serves. */
  readonly url: Promise<string>;
  readonly hotReload?: boolean;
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
}

export interface RunningServer {
  /** Where to point a browser on this machine. */
  readonly url: string;
  readonly port: number;
  /** Where friends should point theirs, if that is known and different. */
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

  const host = lan ? '0.0.0.0' : settings.host;
  const port = await takePort(host, settings.port);
  closers.add(() => port.close());
  const metricsPort =
    settings.metricsPort === undefined
      ? undefined
      : await takePort(settings.metricsHost, settings.metricsPort, 'METRICS_');
  closers.add(() => metricsPort?.close());
  const lanHost = lan ? lanAddress(networkInterfaces()) : undefined;
  const inviteOrigin = publicUrl ?? (lanHost && httpOrigin(lanHost, port.number));

  const pages = options.startPages?.(log, httpOrigin(host, port.number));
  closers.add(() => pages?.stop());
  const db = await openDatabase(settings, { closers, log, onCrash });
  if (!settings.databaseUrl) closers.add(await serveOperator(db, settings, log));
  const secret = settings.authSecret ?? (await generatedSecret(settings.dataDir));
  const redis = settings.redisUrl === undefined ? undefined : new RedisLink(settings.redisUrl, log);
  closers.add(() => redis?.close());
  await redis?.open();
  const pagesUrl = await pages?.url;

  const io = createSocketServer();
  const shared = redis && sharedAnnouncer(io, redis, db);
  closers.add(() => shared?.stop());
  const random = (bound: number): number => randomInt(bound);
  const announcer = shared ?? socketAnnouncer(io, { isLone: true });
  const env: Environment = { db, clock, random, log, announcer };
  const auth = createAuth(db, { secret, publicUrl, log });
  const services = createServices(env, { auth, inviteOrigin, dealsForEachLevel });
  await services.histories.reinstate();
  services.deals.refill();
  closers.add(() => services.deals.stop());
  closers.add(() => services.solo.stop());
  const sweepers = new Sweepers(env);
  closers.add(() => sweepers.stop());
  sweepers.start('races', services.races);
  sweepers.start('rooms', services.roomKeeper);
  sweepers.start('idlers', services.idlers);
  sweepers.start('bots', services.bots);
  sweepers.start('rounds', services.rounds);
  sweepers.start('forks', services.replays.forks);
  sweepers.start('upkeep', services.upkeep);
  if (shared) sweepers.start('presence', shared);
  if (options.onRestored) {
    sweepers.start('restores', await watchForRestore(db.pool, options.onRestored));
  }

  const health = new Health(env, { pagesUrl, redis, sweepers });
  sweepers.start('health', health);
  const metrics = metricsPort && new Metrics(health, () => io.sockets.sockets.size);
  if (metrics) metricsPort.open(metricsEndpoint(metrics));
  const visitors = new Visitors(settings.trustedProxies);
  const rateLimits = new RateLimits(settings.rateLimitScale, redis);
  const door = { settings, log, visitors, rateLimits, metrics };
  const hotReload = pages?.hotReload === true;
  const webApp = pagesUrl === undefined ? undefined : { url: pagesUrl, hotReload };
  const app = await createApp(door, {
    server: port.server,
    health,
    webApp,
    api: (scope) => api(scope, door, services),
  });
  closers.add(() => app.close());
  port.open((request, response) => app.routing(request, response));
  const sockets = new Sockets(io, door, socketApi(services));
  sockets.attach(port.server, { sharesUpgrades: hotReload });
  if (hotReload && pagesUrl) pipeHotReload(port.server, pagesUrl);

  // The drain: half of it for the proxy to notice, and half to move the players.
  closers.add(async () => {
    const halfMs = settings.drainMs / 2;
    health.draining = true;
    if (halfMs > 0) log.info({ seconds: settings.drainMs / 1000 }, 'draining');
    await sleep(halfMs);
    shared?.freeze();
    await sockets.shed(halfMs);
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
