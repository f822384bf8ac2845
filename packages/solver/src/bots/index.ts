export { type BotGame, hasTired, plan, playOut } from './plan';
export { firstGesture, pauseAfter, type Strength, STRENGTHS } from './strength';
