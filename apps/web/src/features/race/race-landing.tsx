'use client';

import { RACE_TIMES } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { PageFrame } from '@/features/shell/page-frame';

import { CodeForm } from './code-form';
import { CreateRoomButton } from './create-room-button';
import { type Choices, RaceSettings } from './race-settings';
import styles from './room.module.css';

export function RaceLanding(): ReactNode {
  const t = useTranslations('race');
  const [choices, setChoices] = useState<Choices>({
    level: 'easy',
    capSeconds: RACE_TIMES.defaultCapSeconds,
  });
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      <div className="paper">
        <RaceSettings {...choices} onChange={(changes) => setChoices({ ...choices, ...changes })} />
        <div className={styles.part}>
          <CreateRoomButton big settings={choices} />
          <p className={styles.aside}>{t('createNote')}</p>
        </div>
      </div>
      <div className="paper">
        <div className={styles.part}>
          <CodeForm />
        </div>
      </div>
      <p className={styles.aside}>{t('fairPlay')}</p>
    </PageFrame>
  );
}
