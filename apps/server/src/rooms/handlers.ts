import { refuse } from '@under-par/engine';
import { LIMITS, reactInput, watchInput } from '@under-par/protocol';

import { galleryChannel, plainChannel, roomChannel } from '../http/channels';
import type { Connection } from '../http/connection';
import type { Services } from '../services';
import type { RoomKey } from './room';

export function handleRooms(connection: Connection, services: Services): void {
  const { socket, playerId } = connection;
  const { roomKeeper, roomReader, rooms } = services;
  const watched = new Map<string, RoomKey>();

  connection.on('room:watch', watchInput, async ({ code, digest }) => {
    const found = await roomKeeper.find(code, playerId);
    if (!found.ok) return found;
    const key = found.value;
    const isNew = !watched.has(key.id);
    if (isNew && watched.size >= LIMITS.roomsWatchedBySocket) return refuse('too-many-rooms');
    watched.set(key.id, key);

    // Listen first and read second, so that no change falls between the two.
    await socket.leave(galleryChannel(key.code));
    await socket[digest ? 'leave' : 'join'](plainChannel(key.code));
    await socket.join(roomChannel(key.code));
    const room = await roomReader.view(key, playerId);
    const seated = room.seats.some((seat) => seat.playerId === playerId);
    if (digest && !seated) await socket.join(galleryChannel(key.code));
    return { ok: true, room };
  });

  connection.on('room:react', reactInput, async ({ code, reaction }) => {
    if (playerId === null) return refuse('no-player');
    if (!(await connection.allow('reactions'))) return refuse('too-many-reactions');
    return rooms.react(playerId, code, reaction);
  });

  socket.on('disconnect', (reason) => {
    // When the server stops, nobody has walked out: they get their time from its next start.
    if (playerId === null || reason === 'forced close') return;
    for (const key of watched.values()) roomReader.glance(key);
  });
}
