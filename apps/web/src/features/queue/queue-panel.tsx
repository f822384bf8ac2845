import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useQuery } from '@/api/query';
import { RaceNowButton } from '@/features/race/create-buttons';
import { Icon } from '@/ui/icon';
import { Panel } from '@/ui/panel';

import styles from './queue.module.css';

const REFRESH_MS = 10_000;

/** The way into a rated race, with how many are there. */
export function QueuePanel(): ReactNode {
  const t = useTranslations();
  const { data: counts } = useQuery('queue.counts', {}, { everyMs: REFRESH_MS });
  const corner = (
    <Link href="/leaderboard/rating" prefetch={false}>
      {t('rating.title')} <Icon name="right" size={16} />
    </Link>
  );
  return (
    <Panel title={t('room.kind.rated')} corner={corner}>
      <div className={styles.offer}>
        <div>
          <p>{t('queue.lead')}</p>
          <p className={clsx('label', styles.counts)} data-testid="queue-counts">
            {counts && t('queue.counts', { waiting: counts.waiting, racing: counts.racing })}
          </p>
        </div>
        <RaceNowButton big look="primary" />
      </div>
    </Panel>
  );
}
