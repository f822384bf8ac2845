import { RACE_TIMES, type RoomView } from '@under-par/protocol';
import { useEffect, useRef } from 'react';

import { api } from '@/api/client';

import type { RoomProps } from './room-props';

const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange'];

/** What someone who is ready cannot have without this player: a rematch, or the host's start. */
export function heldUpBy(room: RoomView, playerId: string): 'rematch' | 'start' | undefined {
  const own = room.members.find((member) => member.playerId === playerId);
  const waits = room.members.some((one) => one !== own && !one.bot && one.online && one.ready);
  if (!own || own.ready || !waits) return undefined;
  if (room.phase === 'finished' && own.seated) return 'rematch';
  return room.phase === 'lobby' && room.hostId === playerId ? 'start' : undefined;
}

/**
 * Steps out of the room for a player who has walked away while others wait, and back in when they
 * return. The server cannot tell: to it, a page that is left open is present.
 */
export function useAbsence({ room, playerId, session }: RoomProps): void {
  const held = heldUpBy(room, playerId);
  const out = useRef(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stepOut = (): void => {
      // A host who is looking at the lobby may be waiting for a friend.
      if (held === 'start' && !document.hidden) return;
      out.current = true;
      void session.command((at) => api.room.leave.mutate({ ...at, stayMember: true }));
    };
    const wait = (): void => {
      clearTimeout(timer);
      if (held) timer = setTimeout(stepOut, RACE_TIMES.idleMs);
    };
    const stir = (): void => {
      wait();
      if (!out.current || document.hidden) return;
      out.current = false;
      void session.join();
    };

    const stop = new AbortController();
    const options = { signal: stop.signal, passive: true, capture: true };
    for (const sign of SIGNS_OF_LIFE) document.addEventListener(sign, stir, options);
    wait();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [held, session]);
}
