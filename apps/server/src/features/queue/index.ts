export { Matchmaker } from './matchmaker';
export { queueData } from './player-data';
export { Queue } from './service';
export { leaveQueue } from './store';
export { QueueWatches } from './watches';
