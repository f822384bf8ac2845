export type { Logger } from 'pino';

export type { AppRouter } from './http/router';
export { createLog } from './log';
export type { Order } from './operator/moderation';
export { backUp, moderate, restore } from './operator/operator';
export type { FoundPlayer } from './operator/store';
export { type Pages, type RunningServer, startServer } from './server';
export { readSettings } from './settings';
export { StartError } from './start-error';
