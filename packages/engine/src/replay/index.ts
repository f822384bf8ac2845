export * from './check';
export * from './file';
export * from './file-fault';
export * from './replay';
export * from './track';
