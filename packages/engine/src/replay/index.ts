export * from './check';
export * from './file';
export * from './replay';
export * from './track';
