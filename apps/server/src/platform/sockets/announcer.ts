import type { RoomProgress, RoomReaction } from '@under-par/protocol';

import {
  type ClientSocket,
  galleryChannel,
  patchChannel,
  plainChannel,
  playerChannel,
  roomChannel,
  sessionChannel,
  type SocketServer,
  socketsHere,
  watchersHere,
} from './channels';
import { ProgressFeed } from './progress-feed';

/** How services send events to a room's sockets. Announce a change only after it is committed. */
export interface Announcer {
  roomChanged(code: string): void;
  /** Calls back on every node, whichever made the change. */
  onRoomChanged(listener: (code: string) => void): void;
  /** This node's sockets that must be sent a patch when a room changes. */
  takingPatches(code: string): ClientSocket[];
  progress(progress: RoomProgress): void;
  reaction(reaction: RoomReaction): void;
  /** Tells a room's watchers that its code has changed, and sends them nothing more. */
  codeRetired(code: string): void;
  /** Closes the sockets of one session, or of every session of a player. */
  dismiss(who: { sessionId: string } | { playerId: string }): void;
  watchers(code: string): Promise<Watchers>;
}

/** The players who watch a room now. */
export interface Watchers {
  readonly playerIds: ReadonlySet<string>;
  /** False while Redis is down: the players on other nodes are then missing. */
  readonly complete: boolean;
}

/** Announces through socket.io. With several nodes, `redisAnnouncer` builds on it. */
export function socketAnnouncer(
  io: SocketServer,
  { isOnlyNode }: { isOnlyNode: boolean },
): Announcer {
  const feed = new ProgressFeed(io, isOnlyNode);
  const listeners: ((code: string) => void)[] = [];
  const tellListeners = (code: unknown): void => listeners.forEach((tell) => tell(String(code)));
  io.on('room-changed', tellListeners);
  return {
    roomChanged(code) {
      io.to(roomChannel(code)).except(patchChannel(code)).emit('room:changed', { code });
      tellListeners(code);
      if (!isOnlyNode) io.serverSideEmit('room-changed', code);
    },
    onRoomChanged: (listener) => void listeners.push(listener),
    takingPatches: (code) => socketsHere(io, patchChannel(code)),
    progress: (report) => feed.tell(report),
    reaction(reaction) {
      io.to(roomChannel(reaction.code)).emit('room:reaction', reaction);
    },
    codeRetired(code) {
      io.to(roomChannel(code)).emit('room:changed', { code });
      io.in(roomChannel(code)).socketsLeave([
        galleryChannel(code),
        patchChannel(code),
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
