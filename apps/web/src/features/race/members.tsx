import type { MemberView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Avatar } from '@/features/players/avatar';
import { PlayerName } from '@/features/players/player-name';
import { RenameDialog } from '@/features/players/rename-dialog';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import styles from './members.module.css';
import type { RoomProps } from './room-props';

/** Who is in the room, with their ready marks and their wins in it. */
export function Members({ room, playerId }: RoomProps): ReactNode {
  const t = useTranslations();
  const [renaming, setRenaming] = useState(false);
  // The host shows that they are ready by starting.
  const statusOf = (member: MemberView): 'ready' | 'notReady' | 'away' | 'host' => {
    if (member.ready) return 'ready';
    if (!member.online && member.playerId !== playerId) return 'away';
    return member.playerId === room.hostId ? 'host' : 'notReady';
  };
  const ready = room.members.filter((member) => ['ready', 'host'].includes(statusOf(member)));

  return (
    <section>
      <div className={clsx('band', styles.head)}>
        <h2 className="label">{t('race.racers')}</h2>
        <b>{t('race.readyCount', { ready: ready.length, all: room.members.length })}</b>
      </div>
      <ul data-testid="members">
        {room.members.map((member) => {
          const own = member.playerId === playerId;
          const status = statusOf(member);
          return (
            <li key={member.playerId} className={clsx(styles.member, own && styles.own)}>
              <Avatar name={member.name} own={own} />
              <span className={styles.who}>
                <PlayerName name={member.name} own={own} />
              </span>
              {own && (
                <Button look="bare" icon="pencil" iconOnly onClick={() => setRenaming(true)}>
                  {t('player.rename')}
                </Button>
              )}
              <span className={styles.status} data-status={status}>
                {t(`race.status.${status}`)}
                <span className={styles.mark}>
                  {status === 'ready' && <Icon name="check" size={15} />}
                  {status === 'host' && <Icon name="flag" size={15} />}
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      {room.members.length === 1 && <p className={styles.alone}>{t('race.alone')}</p>}
      {renaming && <RenameDialog onClose={() => setRenaming(false)} />}
    </section>
  );
}
