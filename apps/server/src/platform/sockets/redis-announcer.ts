import { after } from '../clock';
import type { Db } from '../db/database';
import type { RedisLink } from '../redis';
import type { DueWork } from '../sweeper';
import type { Announcer } from './announcer';
import { type SocketServer, watchersHere } from './channels';
import { hasOutage, noteOutage } from './outage-store';
import { Presence } from './presence';
import { Prompter } from './prompter';
import { redisAdapter } from './redis-adapter';
import { socketAnnouncer } from './socket-announcer';

/** After Redis returns, the seconds that the other nodes are given to find it too. */
const SETTLING_SECONDS = 3;
/** Two sweeps, so that the note of an outage is renewed before it runs out. */
const OUTAGE_MS = 2000;

/** Announces through Redis to the sockets of every node, and makes do while Redis is away. */
export function sharedAnnouncer(
  io: SocketServer,
  link: RedisLink,
  db: Db,
): Announcer & DueWork & Pick<Presence, 'freeze' | 'stop'> {
  io.adapter(redisAdapter(link));
  const sockets = socketAnnouncer(io, { isLone: false });
  const presence = new Presence(link, io);
  const prompter = new Prompter(io);

  /** Above 0, what Redis says may be incomplete, and what it is told may not arrive. */
  let doubt = link.up ? 0 : SETTLING_SECONDS;
  const dismissedInDoubt: Parameters<Announcer['dismiss']>[0][] = [];
  link.on('down', () => (doubt = SETTLING_SECONDS));
  io.on('news-lost', () => prompter.queueAll());

  const ticker = setInterval(() => {
    if (doubt > 0) prompter.queueAll();
    if (doubt > 0 && link.up && --doubt === 0) {
      for (const who of dismissedInDoubt.splice(0)) sockets.dismiss(who);
      // A node that never lost Redis does not know that it missed anything.
      io.serverSideEmit('news-lost');
    }
    prompter.prompt();
  }, 1000);

  return {
    ...sockets,
    dismiss(who) {
      sockets.dismiss(who);
      if (doubt > 0) dismissedInDoubt.push(who);
    },
    async watchers(code) {
      const listed = doubt > 0 ? undefined : await presence.watchers(code).catch(() => undefined);
      const playerIds = new Set([...(listed ?? []), ...watchersHere(io, code)]);
      return { playerIds, complete: listed !== undefined };
    },
    // A node may lose Redis alone. Its list then lapses, and its players are still there.
    async runDue(now) {
      if (!link.up && io.sockets.sockets.size > 0) await noteOutage(db, after(now, OUTAGE_MS));
      else if (await hasOutage(db, now)) doubt = SETTLING_SECONDS;
      return null;
    },
    freeze: () => presence.freeze(),
    stop() {
      clearInterval(ticker);
      presence.stop();
    },
  };
}
