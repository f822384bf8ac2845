import { RACE_TIMES, type RoomProgress, type ServerEvents } from '@under-par/protocol';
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

/** Those of them who have no seat in its race, and take its progress as a digest. */
export function galleryChannel(code: string): string {
  return `gallery:${code}`;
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
  /** By room and by player, the reports that the gallery has not been sent yet. */
  const digests = new Map<string, Map<string, RoomProgress>>();

  function digestOf(code: string): Map<string, RoomProgress> {
    const begun = digests.get(code);
    if (begun) return begun;
    const reports = new Map<string, RoomProgress>();
    digests.set(code, reports);
    setTimeout(() => {
      digests.delete(code);
      io.to(galleryChannel(code)).emit('room:digest', [...reports.values()]);
    }, RACE_TIMES.digestMs).unref();
    return reports;
  }

  return {
    roomChanged(code) {
      io.to(roomChannel(code)).emit('room:changed', { code });
    },
    progress(progress) {
      const { code, playerId } = progress;
      io.to(roomChannel(code)).except(galleryChannel(code)).emit('room:progress', progress);
      digestOf(code).set(playerId, progress);
    },
    reaction(reaction) {
      io.to(roomChannel(reaction.code)).emit('room:reaction', reaction);
    },
    codeRetired(code) {
      io.to(roomChannel(code)).emit('room:changed', { code });
      io.in(roomChannel(code)).socketsLeave([galleryChannel(code), roomChannel(code)]);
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
