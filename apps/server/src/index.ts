export type { Logger } from 'pino';

export type { AppRouter } from './http/router';
export { type Pages, type RunningServer, startServer } from './server';
export { readSettings } from './settings';
export { StartError } from './start-error';
