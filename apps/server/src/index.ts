export type { Logger } from 'pino';

export type { AppRouter } from './api/router';
export { createLog } from './platform/log';
export type { Order } from './features/moderation/service';
export { backUp, moderate, restore } from './operator/operator';
export type { FoundPlayer } from './features/moderation/store';
export { type Pages, type RunningServer, startServer } from './server';
export { readSettings } from './platform/settings';
export { StartError } from './platform/start-error';
