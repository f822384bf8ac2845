export { Matchmaker } from './matchmaker';
export { queueData } from './player-data';
export { Queue } from './service';
export { QueueWatches } from './watches';
