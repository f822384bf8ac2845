import type { ClubSummary } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useQuery } from '@/api/query';
import { useShownName } from '@/features/players/player-name';
import { isolate } from '@/ui/isolate';
import { LinkList } from '@/ui/link-list';
import { Panel } from '@/ui/panel';

/** The player's rooms, the last visited first. With none, it draws nothing. */
export function YourRooms({ most = Infinity }: { most?: number }): ReactNode {
  const t = useTranslations('race.rooms');
  const shown = useShownName();
  const rooms = useOwnRooms();
  if (rooms.length === 0) return null;
  return (
    <Panel flush title={t('title')}>
      <LinkList
        items={rooms
          .slice(0, most)
          .map(({ code, name, ownerName, members, racing, challenges }) => ({
            href: `/race/${code}`,
            title: name ? isolate(name) : t('unnamed', { name: isolate(shown(ownerName)) }),
            detail: `${isolate(code)} · ${t('members', { count: members })}`,
            news: racing ? t('racing') : challenges > 0 && t('challenges', { count: challenges }),
          }))}
      />
    </Panel>
  );
}

const REFRESH_MS = 30_000;

/** The rooms that this player belongs to. The list is empty until they are known. */
export function useOwnRooms(): readonly ClubSummary[] {
  return useQuery('club.mine', undefined, { everyMs: REFRESH_MS }).data ?? [];
}
