import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';

import { destination, type Logger, pino } from 'pino';

import { type Clock, systemClock } from './clock';
import { Closers } from './closers';
import { type Database, openDatabase } from './db/database';
import type { Environment } from './environment';
import { httpOrigin, lanAddress } from './http/address';
import { createApp } from './http/app';
import { socketAnnouncer } from './http/channels';
import { pipeHotReload } from './http/hot-reload';
import { takePort } from './http/port';
import { RateLimits } from './http/rate-limits';
import { attachSockets, createSocketServer } from './http/sockets';
import { serveOperator } from './operator/operator';
import { createAuth } from './players/auth';
import { generatedSecret } from './players/secret';
import { createServices, type Services } from './services';
import type { Settings } from './settings';
import { startSweeper } from './sweeper';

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
  /** Called when the embedded database dies. Nothing works after that. */
  readonly onCrash: (error: Error) => void;
  readonly clock?: Clock;
  readonly dealsForEachLevel?: number;
}

export interface RunningServer {
  /** Where to point a browser on this machine. */
  readonly url: string;
  /** Where friends should point theirs, if that is known and different. */
  readonly inviteOrigin: string | undefined;
  readonly db: Database;
  readonly services: Services;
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
  const log = pino({ level: settings.logLevel }, destination({ dest: 2, sync: true }));

  const host = lan ? '0.0.0.0' : settings.host;
  const port = await takePort(host, settings.port);
  closers.add(() => port.close());
  const lanHost = lan ? lanAddress(networkInterfaces()) : undefined;
  const inviteOrigin = publicUrl ?? (lanHost && httpOrigin(lanHost, port.number));

  const pages = options.startPages?.(log, httpOrigin(host, port.number));
  closers.add(() => pages?.stop());
  const db = await openDatabase(settings, { closers, log, onCrash });
  if (!settings.databaseUrl) closers.add(await serveOperator(db, settings.dataDir, log));
  const secret = settings.authSecret ?? (await generatedSecret(settings.dataDir));
  const pagesUrl = await pages?.url;

  const io = createSocketServer();
  const random = (bound: number): number => randomInt(bound);
  const env: Environment = { db, clock, random, log, announcer: socketAnnouncer(io) };
  const auth = createAuth(db, { secret, publicUrl, log });
  const services = createServices(env, { auth, inviteOrigin, dealsForEachLevel });
  services.deals.refill();
  closers.add(() => services.deals.stop());
  closers.add(startSweeper(env, 'races', services.races));
  closers.add(startSweeper(env, 'rooms', services.roomKeeper));
  closers.add(startSweeper(env, 'bots', services.bots));
  closers.add(startSweeper(env, 'rounds', services.rounds));
  closers.add(startSweeper(env, 'forks', services.replays.forks));

  const rateLimits = new RateLimits(settings.rateLimitScale);
  const parts = { server: port.server, env, services, rateLimits, publicUrl };
  const app = await createApp({ ...parts, pagesUrl });
  closers.add(() => app.close());
  port.open((request, response) => app.routing(request, response));
  const hotReload = pages?.hotReload === true;
  attachSockets(io, { ...parts, sharesUpgrades: hotReload });
  if (hotReload && pagesUrl) pipeHotReload(port.server, pagesUrl);
  // Closing the engine drops the links without a goodbye, so clients reconnect by themselves.
  closers.add(() => {
    io.engine.close();
    return port.close();
  });

  const url = httpOrigin(host, port.number);
  log.info({ url, database: settings.databaseUrl ? 'postgresql' : 'embedded' }, 'started');
  if (settings.redisUrl) log.warn('REDIS_URL is not used by this version: run one node only');
  return { url, inviteOrigin, db, services, stop: () => closers.run() };
}
