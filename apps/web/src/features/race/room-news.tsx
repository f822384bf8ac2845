import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { Banner, useAttention } from '@/features/reminders/banner';
import { reminderOf } from '@/features/reminders/reminder';
import { useStore } from '@/state/store';

import { useIdleness } from './idle';
import { useNameIn } from './names';
import type { RoomProps } from './room-session';
import type { HostChange } from './room-view';

const HOST_NEWS_MS = 10_000;

/** Banners for an idle player and for a change of host. At the table they wait for the race to end. */
export function RoomNews(props: RoomProps & { atTable: boolean }): ReactNode {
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
