export { nextBot } from './roster';
export { Bots, scheduleBots } from './service';
export { dropTurns } from './store';
