'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isTemporary } from '@/api/problem';
import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { Banner, useAttention } from '@/features/reminders/banner';
import { reminderOf } from '@/features/reminders/reminder';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { CodeForm } from './code-form';
import { CreateRoomButton } from './create-buttons';
import { useNameIn } from './names';
import { RaceTable } from './race-table';
import { ReactionFeed } from './reactions';
import { type RoomProps, RoomSession } from './room-session';
import { RoomTabs } from './room-tabs';
import type { HostChange } from './room-view';
import { useIdleness } from './waiting';

interface Props {
  readonly code: string;
  /** The link may have been renewed, or typed another way. */
  readonly onTrueCode: (code: string) => void;
}

/** A room, in whatever phase it is. Only the script joins it, so a link preview seats nobody. */
export function RoomPage({ code, onTrueCode }: Props): ReactNode {
  const t = useTranslations();
  const [session] = useState(() => new RoomSession(browserTransport, code));
  const state = useStore(session.store);
  const { view: room, receivedAt, attempt, problem } = state;
  useEffect(() => session.open(), [session]);

  const trueCode = room?.code;
  useEffect(() => {
    if (trueCode) onTrueCode(trueCode);
  }, [trueCode, onTrueCode]);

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
      <CodeForm />
      <CreateRoomButton big />
    </DeadEnd>
  );
}

const HOST_NEWS_MS = 10_000;

/** Banners for an idle player and for a change of host. At the table they wait for the race to end. */
function RoomNews(props: RoomProps & { atTable: boolean }): ReactNode {
  const { room, playerId, session, atTable } = props;
  const t = useTranslations();
  const { warnedUntil, steppedOut, dismiss } = useIdleness(props);
  const hostChange = useStore(session.hostChange);
  const isHidden = room.members.some((member) => member.playerId === playerId && member.away);
  const reminder = isHidden ? reminderOf(room) : undefined;
  useAttention(reminder && t(`call.${reminder}`));

  if (atTable || isHidden) return null;
  if (warnedUntil !== undefined) {
    return <Banner text={t('room.stillThere')} endsAt={warnedUntil} urgent />;
  }
  if (steppedOut) return <Banner text={t('room.steppedOut')} onClose={dismiss} />;
  return hostChange && <HostNews {...props} {...hostChange} />;
}

function HostNews({ room, playerId, session, host, why }: RoomProps & HostChange): ReactNode {
  const t = useTranslations('room.newHost');
  const nameIn = useNameIn();
  useEffect(() => {
    const timer = setTimeout(() => session.hostChange.set(undefined), HOST_NEWS_MS);
    return () => clearTimeout(timer);
  }, [session, host]);
  const who =
    host.playerId === playerId ? t('you') : t('other', { name: nameIn(room.members, host) });
  const text = why === 'handed' ? who : `${t(why)} ${who}`;
  return <Banner text={text} onClose={() => session.hostChange.set(undefined)} />;
}
