import { refuse } from '@under-par/engine';
import { LIMITS, reactInput, watchInput } from '@under-par/protocol';

import { isExpected, type RoomKey } from '../features/rooms';
import {
  type ClientSocket,
  galleryChannel,
  plainChannel,
  roomChannel,
} from '../platform/sockets/channels';
import type { Events } from '../platform/sockets/events';
import type { Services } from '../services';

/** A page says whether it is away from the room. A program that does not say is never away. */
type Watch = RoomKey & { away: boolean | undefined };

export function handleRooms(events: Events, services: Services): void {
  const { idleTimer, roomAccess, roomPresence, rooms } = services;
  const watching = new WeakMap<ClientSocket, readonly Watch[]>();

  function onLeave(this: ClientSocket, reason: string): void {
    const { playerId } = this.data;
    for (const watch of watching.get(this) ?? []) {
      idleTimer.remove(this, watch);
      // A server that stops closes every socket, but nobody has left the room.
      if (playerId === null || reason === 'forced close') continue;
      void roomPresence.gone(playerId, watch, { wasShown: watch.away === false });
    }
  }

  events.on('room:watch', watchInput, async ({ code, digest, away }, { socket, playerId }) => {
    const found = await roomAccess.find(code, playerId);
    if (!found.ok) return found;
    const key = found.value;
    const before = watching.get(socket)?.find(({ id }) => id === key.id);
    const others = watching.get(socket)?.filter(({ id }) => id !== key.id);
    if (!others) socket.on('disconnect', onLeave);
    else if (others.length >= LIMITS.roomsWatchedBySocket) return refuse('too-many-rooms');
    // `away` is remembered only once it has been stored, so that a retry after a failure stores it.
    const watch: Watch = { ...key, away: away ? before?.away : away };
    watching.set(socket, [...(others ?? []), watch]);
    if (away) idleTimer.remove(socket, key);

    // Listen first and read second, so that no change falls between the two.
    await socket.leave(galleryChannel(key.code));
    await socket[digest ? 'leave' : 'join'](plainChannel(key.code));
    await socket.join(roomChannel(key.code));
    let room = await roomAccess.view(key, playerId);
    // A hidden tab counts only the first time that it says so. A visible one counts at every read,
    // so a player with one of each is not away.
    const isChange = away ? before?.away !== true : isExpected(room);
    if (playerId !== null && socket.connected && isChange) {
      await roomPresence[away ? 'away' : 'back'](playerId, key);
      room = await roomAccess.view(key, playerId);
    }
    watch.away = away;
    if (!away && playerId !== null) idleTimer.add(socket, key);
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
