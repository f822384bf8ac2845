export { hasTired, plan } from './plan';
export { type BotGame, playOut } from './play-out';
export { firstGesture, pauseAfter, type Strength, STRENGTHS } from './strength';
