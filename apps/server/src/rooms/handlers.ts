import { refuse } from '@under-par/engine';
import { LIMITS, parseRoomCode, roomInput } from '@under-par/protocol';

import type { Announcer } from '../announcer';
import { roomChannel } from '../http/channels';
import type { Connection } from '../http/connection';
import type { RoomReader } from './reader';

export function handleRooms(
  connection: Connection,
  reader: RoomReader,
  announcer: Announcer,
): void {
  const { socket, playerId } = connection;
  const watched = new Set<string>();

  connection.on('room:watch', roomInput, async (input) => {
    const code = parseRoomCode(input.code);
    if (code === undefined) return refuse('unknown-room');
    const isNew = !watched.has(code);
    if (isNew && watched.size >= LIMITS.roomsWatchedBySocket) return refuse('too-many-rooms');

    // Listen first and read second, so that no change falls between the two.
    await socket.join(roomChannel(code));
    const view = await reader.view(code, playerId);
    if (!view.ok) {
      await socket.leave(roomChannel(code));
      return view;
    }
    watched.add(code);
    if (isNew && view.value.members.some((member) => member.playerId === playerId)) {
      socket.to(roomChannel(code)).emit('room:changed', { code });
    }
    return { ok: true, room: view.value };
  });

  socket.on('disconnect', () => {
    if (playerId !== null) for (const code of watched) announcer.roomChanged(code);
  });
}
