import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ShortLeaderboard } from '@/features/leaderboards/leaderboard-table';
import { ShortMedalBoard } from '@/features/medal/board';

import styles from '../room.module.css';

const KINDS = ['day', 'week'] as const;

/** A room's own leaderboards, for today and this week. */
export function LeaderboardsTab({ code }: { code: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.pair}>
      {KINDS.map((kind) => (
        <ShortMedalBoard
          key={kind}
          title={t(`medal.title.${kind}`)}
          choice={{ kind, room: code }}
        />
      ))}
      {KINDS.map((kind) => (
        <ShortLeaderboard
          key={kind}
          title={t(`leaderboard.club.${kind}`)}
          choice={{ kind, room: code }}
        />
      ))}
    </div>
  );
}
