import type { Announcer } from './announcer';
import {
  galleryChannel,
  plainChannel,
  playerChannel,
  roomChannel,
  sessionChannel,
  type SocketServer,
  watchersHere,
} from './channels';
import { ProgressFeed } from './progress-feed';

export function socketAnnouncer(io: SocketServer, { isLone }: { isLone: boolean }): Announcer {
  const feed = new ProgressFeed(io, isLone);
  return {
    roomChanged(code) {
      io.to(roomChannel(code)).emit('room:changed', { code });
    },
    progress: (report) => feed.tell(report),
    reaction(reaction) {
      io.to(roomChannel(reaction.code)).emit('room:reaction', reaction);
    },
    codeRetired(code) {
      io.to(roomChannel(code)).emit('room:changed', { code });
      io.in(roomChannel(code)).socketsLeave([
        galleryChannel(code),
        plainChannel(code),
        roomChannel(code),
      ]);
    },
    dismiss(who) {
      const channel =
        'playerId' in who ? playerChannel(who.playerId) : sessionChannel(who.sessionId);
      io.in(channel).disconnectSockets(true);
    },
    watchers: (code) =>
      Promise.resolve({ playerIds: new Set(watchersHere(io, code)), complete: true }),
  };
}
