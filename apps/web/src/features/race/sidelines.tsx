import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { Button } from '@/ui/button';

import { Lanes } from './lanes';
import type { RoomProps } from './room-props';
import styles from './room.module.css';

/** A race as someone sees it who has no seat in it. */
export function Sidelines(props: RoomProps): ReactNode {
  const t = useTranslations('race');
  const member = props.room.members.some(({ playerId }) => playerId === props.playerId);
  return (
    <PageFrame
      title={t('sidelines.title')}
      lead={t(member ? 'sidelines.seatedNext' : 'sidelines.watching')}
    >
      <Lanes {...props} />
      <p role="status" className={styles.trouble}>
        {props.trouble}
      </p>
      {!member && (
        <Button look="primary" big onClick={() => void props.session.join()}>
          {t('joinRoom')}
        </Button>
      )}
    </PageFrame>
  );
}
