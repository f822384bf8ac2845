import type { ReactNode } from 'react';

import { Invite } from './invite';
import { Members } from './members';
import { NextRaceBar, NextRaceSettings } from './next-race';
import type { RoomProps } from './room-session';
import styles from './room.module.css';

export function Lobby(props: RoomProps): ReactNode {
  return (
    <div className={styles.panels}>
      <div className={styles.stack}>
        <div className="paper">
          <Invite {...props} />
        </div>
        <Members {...props} />
      </div>
      <div className="paper">
        <NextRaceSettings {...props} />
      </div>
      <NextRaceBar {...props} />
    </div>
  );
}
