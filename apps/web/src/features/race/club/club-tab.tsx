import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { refetch, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { ChallengeList, NewChallengeButton } from '@/features/challenge/challenge-list';
import { Panel, Stacks } from '@/ui/panel';

import type { RoomProps } from '../room-session';
import styles from '../room.module.css';
import { ClubMembers } from './club-members';
import { ClubSettings } from './club-settings';
import { PastRaces } from './past-races';

/** The lasting side of a room: its challenges, past races, members and settings. */
export function ClubTab(props: RoomProps): ReactNode {
  const { room, receivedAt, problemText } = props;
  const { code, level, format, capSeconds } = room;
  const t = useTranslations();
  const query = useQuery('club.get', { code });
  // When the room changes, the club may have changed too.
  useEffect(() => void refetch('club.get', 'club.mine'), [receivedAt]);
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
