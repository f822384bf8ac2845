export { Challenges } from './service';
export { challengeData, deletePosts } from './store';
