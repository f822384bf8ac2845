import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ShortLeaderboard } from '@/features/leaderboards/leaderboard-table';

import styles from '../room.module.css';

/** A room's own leaderboards, for today and this week. */
export function LeaderboardsTab({ code }: { code: string }): ReactNode {
  const t = useTranslations('leaderboard.club');
  return (
    <div className={styles.pair}>
      {(['day', 'week'] as const).map((kind) => (
        <ShortLeaderboard key={kind} title={t(kind)} choice={{ kind, room: code }} />
      ))}
    </div>
  );
}
