export { firstGesture, pauseAfter } from './pace';
export { hasTired, plan } from './plan';
export { type BotGame, playOut } from './play-out';
export { type Strength, STRENGTHS } from './strength';
