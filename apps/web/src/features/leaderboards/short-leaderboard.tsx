import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { QueryNote } from '@/api/query-note';
import { Icon } from '@/ui/icon';
import { Panel } from '@/ui/panel';

import { type Choice, leaderboardHref } from './choice';
import { LeaderboardTable } from './leaderboard-table';
import { useLeaderboard } from './use-leaderboard';

const ROWS = 5;

/** The top of a leaderboard and the player's own row, with the way to the rest. */
export function ShortLeaderboard({ title, choice }: { title: string; choice: Choice }): ReactNode {
  const t = useTranslations('board');
  const leaderboard = useLeaderboard(choice, ROWS);
  return (
    <Panel
      flush
      title={title}
      corner={
        <Link href={leaderboardHref(choice)} prefetch={false}>
          {t('seeAll')} <span className="spoken">{title}</span> <Icon name="right" size={16} />
        </Link>
      }
    >
      {leaderboard.data && <LeaderboardTable choice={choice} leaderboard={leaderboard.data} />}
      <QueryNote {...leaderboard} />
    </Panel>
  );
}
