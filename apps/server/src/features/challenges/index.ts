export { Challenges } from './service';
export { challengeData, type ChallengesExport, deletePosts } from './store';
