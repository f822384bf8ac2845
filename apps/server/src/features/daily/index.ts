export { findCards, sumRounds } from './entry-store';
export { leaderboardKey } from './leaderboard';
export { LeaderboardPages } from './leaderboard-pages';
export { LeaderboardWatches } from './leaderboard-watches';
export { dailyData } from './player-data';
export { postInstead, postResult } from './posting';
export { Rounds } from './rounds';
export { Daily } from './service';
export { readStreak } from './streak';
