// The socket.io server's types, and the names of its channels (which socket.io calls rooms).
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

/** The inverse of `roomChannel`. Undefined for any other kind of channel. */
export function codeOfChannel(channel: string): string | undefined {
  return channel.startsWith(ROOM) ? channel.slice(ROOM.length) : undefined;
}

/** A room's spectators who asked for digests. They get progress in batches, not move by move. */
export function galleryChannel(code: string): string {
  return `gallery:${code}`;
}

/** A room's watchers who did not ask for digests, and so must never be sent one. */
export function plainChannel(code: string): string {
  return `plain:${code}`;
}

/** A room's watchers who asked for patches. They are sent what has changed, and need not read it. */
export function patchChannel(code: string): string {
  return `patches:${code}`;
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

/** This node's sockets in a channel. */
export function socketsHere({ sockets }: SocketServer, channel: string): ClientSocket[] {
  const ids = [...(sockets.adapter.rooms.get(channel) ?? [])];
  return ids.flatMap((id) => sockets.sockets.get(id) ?? []);
}

/** The players who watch a room through this node. */
export function watchersHere(io: SocketServer, code: string): string[] {
  return socketsHere(io, roomChannel(code)).flatMap(({ data }) => data.playerId ?? []);
}
