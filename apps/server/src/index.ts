export type { Logger } from 'pino';

export type { AppRouter } from './api/router';
export type { Act, FoundPlayer, Order, Outcome, QueuedPlayer } from './features/moderation';
export { createLog } from './platform/log';
export { backUp, moderate, restore } from './operator/operator';
export { type Pages, type RunningServer, startServer } from './server';
export { readSettings } from './platform/settings';
export { StartError } from './platform/start-error';
