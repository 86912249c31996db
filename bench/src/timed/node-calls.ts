export * from './peers.js';
export * from './portable.js';
export * from './server.js';
export * from './streams.js';
