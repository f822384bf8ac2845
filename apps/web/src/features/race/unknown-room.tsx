import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';

import { CodeForm } from './code-form';
import { CreateRoomButton } from './create-room-button';
import styles from './room.module.css';

export function UnknownRoom({ code }: { code: string }): ReactNode {
  const t = useTranslations('room.unknown');
  return (
    <DeadEnd title={t('title')} lead={t('lead', { code })}>
      <div className="paper">
        <div className={styles.part}>
          <CodeForm />
        </div>
      </div>
      <CreateRoomButton big />
    </DeadEnd>
  );
}
