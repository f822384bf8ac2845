export { Challenges } from './service';
export { challengeData, deletePosts, findWaitingChallenges, welcomeTo } from './store';
