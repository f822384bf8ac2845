import { metadataFrom } from '@/features/shell/metadata';

export { LeaderboardPage as default } from '@/features/leaderboards/leaderboard-page';

export const generateMetadata = metadataFrom('meta.pages.leaderboard');
