import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';
import { Sentence } from '@/ui/sentence';

import { LeaveButton } from './leave-button';
import { MatchCard } from './match-card';
import { Members } from './members';
import { useSeatNote, useWaitNote } from './notes';
import { timedGameOf } from './race-table';
import type { RoomProps } from './room-session';
import styles from './room.module.css';
import { Lanes } from './timed/lanes';

/** A race under way, for someone who is not playing in it. */
export function SpectatorView(props: RoomProps): ReactNode {
  const { room, playerId, session, problemText } = props;
  const t = useTranslations('room');
  const seatNote = useSeatNote(props);
  const waitNote = useWaitNote(room);
  const isNext = room.members.some((one) => one.playerId === playerId && one.seated);
  const notes = [seatNote ?? waitNote, isNext && t('sidelines.lookAround')];
  return (
    <div className={styles.panels}>
      <div className={styles.stack}>
        <Lanes game={timedGameOf(props)} />
        <MatchCard {...props} />
      </div>
      <Members {...props} />
      <div className={styles.bar}>
        <p role="status" className={problemText ? styles.problem : styles.aside}>
          <Sentence>{problemText ?? notes.filter(Boolean).join(' ')}</Sentence>
        </p>
        <LeaveButton {...props} />
        {room.role === 'visitor' && (
          <Button look="primary" big onClick={() => void session.join()}>
            {t('joinRoom')}
          </Button>
        )}
      </div>
    </div>
  );
}
