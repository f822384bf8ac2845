'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isTemporary } from '@/api/problem';
import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { PlayerGate } from '@/features/players/player-gate';
import { DeadEnd } from '@/features/shell/dead-end';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { CodeForm } from './code-form';
import { CreateRoomButton } from './create-buttons';
import { RaceTable } from './race-table';
import { ReactionFeed } from './reactions';
import { RoomNews } from './room-news';
import { type RoomProps, RoomSession } from './room-session';
import { RoomTabs } from './room-tabs';
import styles from './room.module.css';

/** A room, in whatever phase it is. Only the script joins it, so a link preview seats nobody. */
export function RoomPage({ code }: { code: string }): ReactNode {
  return (
    <PlayerGate>
      <OpenRoom code={code} />
    </PlayerGate>
  );
}

function OpenRoom({ code }: { code: string }): ReactNode {
  const t = useTranslations();
  const [session] = useState(() => new RoomSession(browserTransport, code));
  const state = useStore(session.store);
  const { view: room, receivedAt, attempt, problem } = state;
  useEffect(() => session.open(), [session]);

  // The link may have been renewed, or typed another way.
  const trueCode = room?.code;
  useEffect(() => {
    const path = `/race/${trueCode ?? ''}`;
    if (trueCode && location.pathname !== path) history.replaceState(null, '', path);
  }, [trueCode]);

  const playing = room?.attempt?.final === false;
  const problemText = useProblemText(state, t(playing ? 'room.reconnecting' : 'room.retrying'));
  if (problem === 'unknown-room') return <UnknownRoom code={code} />;
  if (!room?.callerId) {
    // The session tries again by itself, so the page must not ask the player to.
    const status = problem && isTemporary(problem) ? t('room.retrying') : problemText;
    return (
      <PageFrame title={t('race.title')} lead={t('room.lead.sprint')} wide>
        <p role="status">{status ?? t('room.joining')}</p>
        <ReloadBanner {...state} />
      </PageFrame>
    );
  }
  return (
    <>
      <Room {...{ session, room, receivedAt, attempt, problemText }} playerId={room.callerId} />
      <ReloadBanner {...state} />
    </>
  );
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
        <RoomTabs {...props} />
      )}
      <RoomNews {...props} atTable={racing} />
      <ReactionFeed {...props} atTable={racing} />
    </>
  );
}

function UnknownRoom({ code }: { code: string }): ReactNode {
  const t = useTranslations('room.unknown');
  return (
    <DeadEnd title={t('title')} lead={t('lead', { code })}>
      <div className="paper">
        <div className={styles.part}>
          <CodeForm />
        </div>
      </div>
      <CreateRoomButton big />
    </DeadEnd>
  );
}
