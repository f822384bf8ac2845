import type { ClubView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api } from '@/api/client';
import { Avatar } from '@/features/players/player-name';
import { Button } from '@/ui/button';

import { Confirm } from '../confirm';
import styles from '../members.module.css';
import { nameIn } from '../names';
import { RacerName } from '../racer-name';
import type { RoomProps } from '../room-session';

/** Every member, with their wins in this room, and those who could be let back in. */
export function ClubMembers(props: RoomProps & { club: ClubView }): ReactNode {
  const { club, playerId, session } = props;
  const t = useTranslations('club');
  const [doomed, doom] = useState<ClubView['members'][number]>();
  return (
    <section className="paper">
      <div className={clsx('band', styles.head)}>
        <h2 className="label">{t('members')}</h2>
        <b>{club.members.length}</b>
      </div>
      <ul className={clsx(club.ownerId === playerId && styles.managed)} data-testid="club-members">
        {club.members.map((member) => {
          const own = member.playerId === playerId;
          return (
            <li key={member.playerId} className={clsx(styles.member, own && styles.own)}>
              <Avatar name={member.name} own={own} />
              <span className={styles.who}>
                <RacerName racer={member} among={club.members} playerId={playerId} />
                {member.playerId === club.ownerId && <small>{t('owner')}</small>}
              </span>
              {club.ownerId === playerId && !own && (
                <Button look="bare" icon="x" iconOnly onClick={() => doom(member)}>
                  {t('remove.label', { name: nameIn(club.members, member) })}
                </Button>
              )}
              <span className={styles.status}>{t('wins', { count: member.wins })}</span>
            </li>
          );
        })}
      </ul>
      {club.removed.length > 0 && (
        <>
          <div className={clsx('band', styles.head)}>
            <h2 className="label">{t('removed')}</h2>
          </div>
          <ul>
            {club.removed.map((person) => (
              <li key={person.playerId} className={styles.member}>
                <span className={styles.who}>
                  <RacerName racer={person} among={club.removed} playerId={playerId} />
                </span>
                <span className={styles.status}>
                  <Button
                    look="bare"
                    onClick={() =>
                      void session.command((at) =>
                        api.room.readmit.mutate({ ...at, playerId: person.playerId }),
                      )
                    }
                  >
                    {t('readmit')}
                  </Button>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      {doomed && (
        <Confirm
          title={t('remove.title')}
          note={t('remove.note', { name: nameIn(club.members, doomed) })}
          action={t('remove.action')}
          cancel={t('cancel')}
          onConfirm={() =>
            session.command((at) => api.club.remove.mutate({ ...at, playerId: doomed.playerId }))
          }
          onClose={() => doom(undefined)}
        />
      )}
    </section>
  );
}
