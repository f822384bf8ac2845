import { refuse } from '@under-par/engine';
import { LIMITS, reactInput, watchInput } from '@under-par/protocol';

import type { RoomKey } from '../features/rooms/room';
import { isExpected } from '../features/rooms/whereabouts';
import {
  type ClientSocket,
  galleryChannel,
  plainChannel,
  roomChannel,
} from '../platform/sockets/channels';
import type { Events } from '../platform/sockets/events';
import type { Services } from '../services';

/** A page says whether it is away from the room. A program need not, and then it never is. */
type Watch = RoomKey & { away: boolean | undefined };

export function handleRooms(events: Events, services: Services): void {
  const { idlers, roomKeeper, roomReader, rooms, whereabouts } = services;
  const watching = new WeakMap<ClientSocket, readonly Watch[]>();

  function onLeave(this: ClientSocket, reason: string): void {
    const { playerId } = this.data;
    for (const watch of watching.get(this) ?? []) {
      idlers.remove(this, watch);
      // When the server stops, nobody has walked out: they get their time from its next start.
      if (playerId === null || reason === 'forced close') continue;
      whereabouts.gone(playerId, watch, { wasShown: watch.away === false });
    }
  }

  events.on('room:watch', watchInput, async ({ code, digest, away }, { socket, playerId }) => {
    const found = await roomKeeper.find(code, playerId);
    if (!found.ok) return found;
    const key = found.value;
    const before = watching.get(socket)?.find(({ id }) => id === key.id);
    const others = watching.get(socket)?.filter(({ id }) => id !== key.id);
    if (!others) socket.on('disconnect', onLeave);
    else if (others.length >= LIMITS.roomsWatchedBySocket) return refuse('too-many-rooms');
    // Being away is remembered only once it is stored, so that a retry after a failure is news.
    const watch: Watch = { ...key, away: away ? before?.away : away };
    watching.set(socket, [...(others ?? []), watch]);
    if (away) idlers.remove(socket, key);

    // Listen first and read second, so that no change falls between the two.
    await socket.leave(galleryChannel(key.code));
    await socket[digest ? 'leave' : 'join'](plainChannel(key.code));
    await socket.join(roomChannel(key.code));
    let room = await roomReader.view(key, playerId);
    // A tab that is away says so once, and one that looks at every read, so that one has its way.
    const isNews = away ? before?.away !== true : isExpected(room);
    if (playerId !== null && socket.connected && isNews) {
      await whereabouts[away ? 'away' : 'back'](playerId, key);
      room = await roomReader.view(key, playerId);
    }
    watch.away = away;
    if (!away && playerId !== null) idlers.add(socket, key);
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
