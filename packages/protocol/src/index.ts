export type * from './events';
export * from './inputs';
export * from './limits';
export * from './name';
export * from './refusal';
export * from './replay';
export * from './room-code';
export type * from './views';
