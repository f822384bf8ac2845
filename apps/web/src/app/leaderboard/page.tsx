import type { Metadata } from 'next';

import { pageMetadata } from '@/features/shell/metadata';

export { LeaderboardPage as default } from '@/features/leaderboards/leaderboard-page';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('leaderboard');
}
