// Who a room is waiting for: what the page says about it, and when an idle player steps out.
import { RACE_TIMES, type RoomView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';

import { api } from '@/api/client';
import { useProblemWords } from '@/api/problem';

import { useNamesIn } from './names';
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

/** Why the player has no seat in the next race, unless they chose so. */
export function useSeatNote({ room, playerId }: RoomProps): string | undefined {
  const t = useTranslations('room');
  const wordsFor = useProblemWords();
  const place = room.members.find((member) => member.playerId === playerId)?.queued;
  if (room.role === 'removed') return wordsFor('removed');
  return place ? `${wordsFor('room-full')} ${t('queuePlace', { place })}` : undefined;
}

/** Why a race goes on when nobody seems to be playing it. */
export function useWaitNote({ seats, members }: RoomView): string | undefined {
  const t = useTranslations('room');
  const namesIn = useNamesIn();
  const playing = seats.filter((seat) => !seat.bot && !seat.final);
  const isHere = (playerId: string): boolean =>
    members.some((member) => member.playerId === playerId && !member.away);
  if (playing.length === 0 || playing.some(({ playerId }) => isHere(playerId))) return undefined;
  const who = { names: namesIn(seats, playing), count: playing.length };
  return t(playing.every(({ absentAgain }) => absentAgain) ? 'away.notCome' : 'away.inRace', who);
}

/** What, or who, the next race is waiting for. */
export function useNextRaceNote({ room, playerId }: RoomProps): string {
  const t = useTranslations('room');
  const namesIn = useNamesIn();
  const others = room.members.filter((member) => member.playerId !== playerId);
  const isReady = room.members.some((member) => member.playerId === playerId && member.ready);
  const about = (some: typeof others) => ({
    names: namesIn(room.members, some),
    count: some.length,
  });
  const awaited = others.filter((member) => member.awaited);
  const away = others.filter((member) => member.seated && member.away);

  if (room.waitEndsInMs !== null && awaited.length > 0) return t('away.called', about(awaited));
  if (!room.race && others.some((member) => member.playerId === room.hostId && member.away)) {
    return t(isReady ? 'away.hostWhenReady' : 'away.host');
  }
  if (isReady)
    return room.race?.tonight ? t('waitingFor', { count: awaited.length }) : t('waitingForHost');
  if (holdsUpRematch(room, playerId)) return t('awaited');
  if (away.length > 0) return t('away.seated', about(away));
  return t(room.race?.tonight ? 'rematchNote' : room.undo ? 'undoNote' : 'noUndoNote');
}
