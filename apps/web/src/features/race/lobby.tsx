import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';

import { Invite } from './invite';
import { Members } from './members';
import { NextRaceBar, NextRaceSettings } from './next-race';
import type { RoomProps } from './room-props';
import styles from './room.module.css';

export function Lobby(props: RoomProps): ReactNode {
  const t = useTranslations('race');
  return (
    <PageFrame title={t('title')} lead={t('lead')} wide>
      <div className={styles.panels}>
        <div className="paper">
          <Invite {...props} />
          <NextRaceSettings {...props} />
        </div>
        <div className="paper">
          <Members {...props} />
        </div>
        <NextRaceBar {...props} />
      </div>
    </PageFrame>
  );
}
