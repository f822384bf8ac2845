import type { ServerEvents } from '@under-par/protocol';
import type { Server, Socket } from 'socket.io';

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

/** Those of them who have not asked for digests, and so are never sent one. */
export function plainChannel(code: string): string {
  return `plain:${code}`;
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
