// What a room says about who is waited for, and why.
import type { RoomView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';

import { useProblemWords } from '@/api/problem';

import { holdsUpRematch } from './idle';
import { useNamesIn } from './names';
import type { RoomProps } from './room-session';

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
  return t(room.race?.tonight ? 'rematchNote' : 'undoNote');
}
