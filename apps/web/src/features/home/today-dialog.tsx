import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

import { TodaysCard, YourRooms } from './live-parts';
import styles from './panels.module.css';

/** Today's round and the player's rooms, for a screen with no room for the panels. */
export function TodayDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('home');
  return (
    <Dialog title={t('daily')} onClose={onClose}>
      <p className="soft">{t('dailyLead')}</p>
      <div className={styles.today}>
        <TodaysCard />
      </div>
      <ButtonLink href="/daily" prefetch={false} look="primary">
        {t('teeOff')}
      </ButtonLink>
      <YourRooms most={5} />
    </Dialog>
  );
}
