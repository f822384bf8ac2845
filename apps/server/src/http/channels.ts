import { RACE_TIMES, type RoomProgress, type ServerEvents } from '@under-par/protocol';
import type { Server, Socket } from 'socket.io';

import type { Announcer } from '../announcer';

/** What a client sends is unchecked until a handler has parsed it. */
type RawEvents = Record<string, (...args: unknown[]) => void>;

interface SocketData {
  address: string;
  playerId: string | null;
  sessionId: string | undefined;
}

export type SocketServer = Server<RawEvents, ServerEvents, RawEvents, SocketData>;
export type ClientSocket = Socket<RawEvents, ServerEvents, RawEvents, SocketData>;

const ROOM = 'room:';

/** Everyone who watches a room. */
export function roomChannel(code: string): string {
  return ROOM + code;
}

/** The other way round. Other kinds of channel have none. */
export function codeOfChannel(channel: string): string | undefined {
  return channel.startsWith(ROOM) ? channel.slice(ROOM.length) : undefined;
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

/** The codes of the rooms that this node's sockets watch. */
export function watchedHere({ sockets }: SocketServer): string[] {
  return [...sockets.adapter.rooms.keys()].flatMap((channel) => codeOfChannel(channel) ?? []);
}

/** The players who watch a room through this node. */
export function watchersHere({ sockets }: SocketServer, code: string): string[] {
  const ids = [...(sockets.adapter.rooms.get(roomChannel(code)) ?? [])];
  return ids.flatMap((id) => sockets.sockets.get(id)?.data.playerId ?? []);
}

/** A lone node sees every socket, so it need not speak to a channel that has none. */
export function socketAnnouncer(io: SocketServer, { isLone }: { isLone: boolean }): Announcer {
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
      const gallery = galleryChannel(code);
      io.to(roomChannel(code)).except(gallery).emit('room:progress', progress);
      if (!isLone || io.sockets.adapter.rooms.has(gallery)) digestOf(code).set(playerId, progress);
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
    watchers: (code) => Promise.resolve(new Set(watchersHere(io, code))),
  };
}
