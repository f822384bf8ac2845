export { Forks } from './forks';
export { Replays } from './service';
export { Shares } from './shares';
