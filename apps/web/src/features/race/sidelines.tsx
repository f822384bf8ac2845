import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';

import { Lanes } from './heat/lanes';
import { MatchCard } from './match-card';
import { Members } from './members';
import { useSeatNote } from './next-race';
import type { RoomProps } from './room-props';
import styles from './room.module.css';
import { heatOf } from './standings';

/** A race as someone sees it who has no seat in it. */
export function Sidelines(props: RoomProps): ReactNode {
  const { room, session, trouble } = props;
  const t = useTranslations('room');
  const note = useSeatNote(props);
  return (
    <div className={styles.panels}>
      <div className={styles.stack}>
        <Lanes heat={heatOf(props)} />
        <MatchCard {...props} />
      </div>
      <Members {...props} />
      <div className={styles.bar}>
        <p role="status" className={trouble ? styles.trouble : styles.aside}>
          {trouble ?? note}
        </p>
        {room.role === 'visitor' && (
          <Button look="primary" big onClick={() => void session.join()}>
            {t('joinRoom')}
          </Button>
        )}
      </div>
    </div>
  );
}
