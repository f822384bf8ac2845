export { Bots, nextBots, scheduleBots } from './service';
export { dropTurns } from './store';
