'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isPassing } from '@/api/query';
import { useTrouble } from '@/features/attempt/trouble';
import { PlayerGate } from '@/features/players/player-gate';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { Clubhouse } from './clubhouse';
import { RaceTable } from './race-table';
import { ReactionFeed } from './reactions';
import { RoomNews } from './room-news';
import type { RoomProps } from './room-props';
import { RoomSession } from './room-session';
import { UnknownRoom } from './unknown-room';

/** A room, in whatever phase it is. Only this script joins it: fetching the page seats nobody. */
export function RoomPage({ code }: { code: string }): ReactNode {
  return (
    <PlayerGate>
      <Stay code={code} />
    </PlayerGate>
  );
}

function Stay({ code }: { code: string }): ReactNode {
  const t = useTranslations();
  const [session] = useState(() => new RoomSession(code));
  const state = useStore(session.store);
  const { current, problem } = state;
  useEffect(() => session.open(), [session]);

  // The link may have been renewed, or typed another way.
  const trueCode = current?.room.code;
  useEffect(() => {
    const path = `/race/${trueCode ?? ''}`;
    if (trueCode && location.pathname !== path) history.replaceState(null, '', path);
  }, [trueCode]);

  const playing = current?.room.attempt?.final === false;
  const trouble = useTrouble(state, t(playing ? 'room.reconnecting' : 'room.retrying'));
  if (problem === 'unknown-room') return <UnknownRoom code={code} />;
  if (!current) {
    // The session tries again by itself, so the page must not ask the player to.
    const status = problem && isPassing(problem) ? t('room.retrying') : trouble;
    return (
      <PageFrame title={t('race.title')} lead={t('room.lead.sprint')} wide>
        <p role="status">{status ?? t('room.joining')}</p>
      </PageFrame>
    );
  }
  return <Room {...current} session={session} trouble={trouble} />;
}

function Room(props: RoomProps): ReactNode {
  const [tableLeft, leaveTable] = useState<string | null>(null);
  const { phase, seats, raceId, role } = props.room;
  const seated = role === 'member' && seats.some((seat) => seat.playerId === props.playerId);
  const racing = seated && tableLeft !== raceId && (phase === 'countdown' || phase === 'running');
  return (
    <>
      {racing ? (
        <RaceTable key={raceId} {...props} onDone={() => leaveTable(raceId)} />
      ) : (
        <Clubhouse {...props} />
      )}
      <RoomNews {...props} atTable={racing} />
      <ReactionFeed {...props} atTable={racing} />
    </>
  );
}
