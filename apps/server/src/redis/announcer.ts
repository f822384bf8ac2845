import type { Announcer } from '../announcer';
import { after } from '../clock';
import type { Db } from '../db/database';
import { socketAnnouncer } from '../http/announcer';
import { type SocketServer, watchersHere } from '../http/channels';
import type { Settler } from '../sweeper';
import { redisAdapter } from './adapter';
import type { RedisLink } from './link';
import { Presence } from './presence';
import { findNotedWatchers, hasOutage, noteOutage } from './presence-store';
import { Prompter } from './prompter';

/** After Redis returns, the seconds that the other nodes are given to find it too. */
const SETTLING_SECONDS = 3;
/** Two sweeps, so that the note of an outage is renewed before it runs out. */
const OUTAGE_MS = 2000;

/** Announces through Redis to the sockets of every node, and makes do while Redis is away. */
export function sharedAnnouncer(
  io: SocketServer,
  link: RedisLink,
  db: Db,
): Announcer & Settler & Pick<Presence, 'freeze' | 'stop'> {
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
      // Otherwise each node would note the others' players as gone, and they would lose their seats.
      const known = listed ?? (await findNotedWatchers(db, code));
      return new Set([...known, ...watchersHere(io, code)]);
    },
    // A node may lose Redis alone. Its list then lapses, and its players are still there.
    async settle(now) {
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
