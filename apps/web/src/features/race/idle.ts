import { RACE_TIMES, type RoomView } from '@under-par/protocol';
import { useEffect, useRef, useState } from 'react';

import { api } from '@/api/client';

import type { RoomProps } from './room-session';

const ACTIVITY_EVENTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange'];

/** Whether someone is in the room and ready, and cannot have a rematch without this player. */
export function holdsUpRematch({ members }: RoomView, playerId: string): boolean {
  const own = members.find((member) => member.playerId === playerId);
  const waits = members.some((one) => one !== own && !one.bot && !one.away && one.ready);
  return waits && own?.awaited === true && !own.ready;
}

interface Idleness {
  /** During the warning: when the player will step out, by `performance.now()`. */
  readonly warnedUntil: number | undefined;
  /** Whether they have stepped out, and have not yet dismissed the news. */
  readonly steppedOut: boolean;
  readonly dismiss: () => void;
}

/**
 * Steps out of the room for a player who has walked away from it while others wait, and back in
 * when they return. Time counts only while the tab is visible and its connection is up.
 */
export function useIdleness({ room, playerId, session, problemText }: RoomProps): Idleness {
  const isAwaited = holdsUpRematch(room, playerId) && problemText === undefined;
  const [warnedUntil, setWarnedUntil] = useState<number>();
  const [steppedOut, setSteppedOut] = useState(false);
  const out = useRef(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stepOut = async (): Promise<void> => {
      out.current = true;
      setSteppedOut(
        await session.command((at) => api.room.leave.mutate({ ...at, stayMember: true })),
      );
    };
    const warn = (): void => {
      setWarnedUntil(performance.now() + RACE_TIMES.warningMs);
      timer = setTimeout(() => void stepOut(), RACE_TIMES.warningMs);
    };
    const wait = (): void => {
      clearTimeout(timer);
      if (isAwaited && !document.hidden)
        timer = setTimeout(warn, RACE_TIMES.idleMs - RACE_TIMES.warningMs);
    };
    const onActivity = (): void => {
      setWarnedUntil(undefined);
      wait();
      if (!out.current || document.hidden) return;
      out.current = false;
      void session.join();
    };

    const stop = new AbortController();
    const options = { signal: stop.signal, passive: true, capture: true };
    for (const event of ACTIVITY_EVENTS) document.addEventListener(event, onActivity, options);
    wait();
    return () => {
      stop.abort();
      clearTimeout(timer);
      setWarnedUntil(undefined);
    };
  }, [isAwaited, session]);

  return { warnedUntil, steppedOut, dismiss: () => setSteppedOut(false) };
}
