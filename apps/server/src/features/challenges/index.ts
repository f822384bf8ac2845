export { Challenges } from './service';
export { challengeData, deletePosts, findWaitingChallenges } from './store';
