export { Bots, nextBot, scheduleBots } from './service';
export { dropTurns } from './store';
