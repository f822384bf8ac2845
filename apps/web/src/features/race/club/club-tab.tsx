import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { mutate } from 'swr';

import { api } from '@/api/client';
import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { ChallengeList, NewChallengeButton } from '@/features/challenge/challenge-list';
import { Panel, Stacks } from '@/ui/panel';

import { OWN_ROOMS } from '../own-rooms';
import type { RoomProps } from '../room-session';
import styles from '../room.module.css';
import { ClubMembers } from './club-members';
import { ClubSettings } from './club-settings';
import { PastRaces } from './past-races';

/** What lasts of a room between its evenings. */
export function ClubTab(props: RoomProps): ReactNode {
  const { room, receivedAt, problemText } = props;
  const { code, level, format, capSeconds } = room;
  const t = useTranslations();
  const query = useQuery(['club.get', code], () => api.club.get.query({ code }));
  // Whatever has the room read again may have changed the club too.
  useEffect(() => {
    for (const key of [['club.get', code], OWN_ROOMS]) void mutate(key);
  }, [code, receivedAt]);
  const club = query.data;
  if (!club) return <QueryNote {...query} />;

  return (
    <>
      <Stacks
        even
        main={
          <>
            <Panel flush title={t('challenge.list.room')}>
              <ChallengeList challenges={club.challenges} />
              <div className={styles.footing}>
                <p className="soft">{t('challenge.note')}</p>
                {room.role === 'member' && (
                  <NewChallengeButton settings={{ code, level, format, capSeconds }} />
                )}
              </div>
            </Panel>
            <PastRaces key={`${room.raceId ?? ''} ${room.phase}`} code={code} />
          </>
        }
        side={
          <>
            <ClubMembers {...props} club={club} />
            <ClubSettings {...props} club={club} />
          </>
        }
      />
      <div className={styles.alarm} role="status">
        {problemText && <p className={styles.problem}>{problemText}</p>}
      </div>
    </>
  );
}
