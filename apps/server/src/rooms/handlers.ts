import { refuse } from '@under-par/engine';
import { LIMITS, reactInput, watchInput } from '@under-par/protocol';

import { type ClientSocket, galleryChannel, plainChannel, roomChannel } from '../http/channels';
import type { Events } from '../http/events';
import type { Services } from '../services';
import type { RoomKey } from './room';

export function handleRooms(events: Events, services: Services): void {
  const { roomKeeper, roomReader, rooms } = services;
  const watching = new WeakMap<ClientSocket, readonly RoomKey[]>();

  function onLeave(this: ClientSocket, reason: string): void {
    // When the server stops, nobody has walked out: they get their time from its next start.
    if (this.data.playerId === null || reason === 'forced close') return;
    for (const key of watching.get(this) ?? []) roomReader.glance(key);
  }

  events.on('room:watch', watchInput, async ({ code, digest }, { socket, playerId }) => {
    const found = await roomKeeper.find(code, playerId);
    if (!found.ok) return found;
    const key = found.value;
    const others = watching.get(socket)?.filter(({ id }) => id !== key.id);
    if (!others) socket.on('disconnect', onLeave);
    else if (others.length >= LIMITS.roomsWatchedBySocket) return refuse('too-many-rooms');
    watching.set(socket, others?.concat(key) ?? [key]);

    // Listen first and read second, so that no change falls between the two.
    await socket.leave(galleryChannel(key.code));
    await socket[digest ? 'leave' : 'join'](plainChannel(key.code));
    await socket.join(roomChannel(key.code));
    const room = await roomReader.view(key, playerId);
    const seated = room.seats.some((seat) => seat.playerId === playerId);
    if (digest && !seated) await socket.join(galleryChannel(key.code));
    return { ok: true, room };
  });

  events.on('room:react', reactInput, async ({ code, reaction }, connection) => {
    const { playerId } = connection;
    if (playerId === null) return refuse('no-player');
    if ((await connection.use('reactions')) > 0) return refuse('too-many-reactions');
    return rooms.react(playerId, code, reaction);
  });
}
