import type { ServerEvents } from '@under-par/protocol';
import type { Server, Socket } from 'socket.io';

import type { Announcer } from '../announcer';

/** What a client sends is unchecked until a handler has parsed it. */
type RawEvents = Record<string, (...args: unknown[]) => void>;

interface SocketData {
  playerId: string | null;
  sessionId: string | undefined;
}

export type SocketServer = Server<RawEvents, ServerEvents, RawEvents, SocketData>;
export type ClientSocket = Socket<RawEvents, ServerEvents, RawEvents, SocketData>;

/** Everyone who watches a room. */
export function roomChannel(code: string): string {
  return `room:${code}`;
}

/** Every tab and device of one player. */
export function playerChannel(playerId: string): string {
  return `player:${playerId}`;
}

/** Every tab of one browser. */
export function sessionChannel(sessionId: string): string {
  return `session:${sessionId}`;
}

export function socketAnnouncer(io: SocketServer): Announcer {
  return {
    roomChanged(code) {
      io.to(roomChannel(code)).emit('room:changed', { code });
    },
    progress(progress) {
      io.to(roomChannel(progress.code)).emit('room:progress', progress);
    },
    dismiss(who) {
      const channel =
        'playerId' in who ? playerChannel(who.playerId) : sessionChannel(who.sessionId);
      io.in(channel).disconnectSockets(true);
    },
    async watchers(code) {
      const sockets = await io.in(roomChannel(code)).fetchSockets();
      return new Set(sockets.flatMap(({ data }) => data.playerId ?? []));
    },
  };
}
