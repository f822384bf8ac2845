'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { Lobby } from './lobby';
import { RaceTable } from './race-table';
import { Results } from './results';
import { RoomSession } from './room-session';
import { Sidelines } from './sidelines';
import { UnknownRoom } from './unknown-room';

/** A room, in whatever phase it is. Only this script joins it: fetching the page seats nobody. */
export function RoomPage({ code }: { code: string }): ReactNode {
  const t = useTranslations('race');
  const wordsFor = useProblemWords();
  const [session] = useState(() => new RoomSession(code));
  const { current, connected, problem } = useStore(session.store);
  useEffect(() => session.open(), [session]);

  const trouble = connected ? problem && wordsFor(problem) : t('reconnecting');
  if (problem === 'unknown-room') return <UnknownRoom code={code} />;
  if (!current) {
    return (
      <PageFrame title={t('title')} lead={t('lead')} wide>
        <p role="status">{trouble ?? t('joining')}</p>
      </PageFrame>
    );
  }

  const props = { ...current, session, connected, trouble };
  const { phase, seats, raceId } = current.room;
  if (phase === 'lobby') return <Lobby {...props} />;
  if (phase === 'finished') return <Results key={raceId} {...props} />;
  const seated = seats.some((seat) => seat.playerId === current.playerId);
  return seated ? <RaceTable key={raceId} {...props} /> : <Sidelines {...props} />;
}
