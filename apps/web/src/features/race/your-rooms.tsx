import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useShownName } from '@/features/players/shown-name';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';

import { LinkList } from './link-list';
import { useOwnRooms } from './own-rooms';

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
