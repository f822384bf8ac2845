export type { Act } from './acts';
export { carryOut, type Order, type Outcome, type QueuedPlayer } from './commands';
export { Desk } from './desk';
export { Evidence } from './evidence';
export { moderationData } from './player-data';
export { Reports } from './reports';
export { deleteClosedReports } from './report-store';
export type { FoundPlayer } from './search-store';
